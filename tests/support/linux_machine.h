#pragma once

#include "support/machine.h"
#include "support/programs.h"

#include <QTemporaryDir>

namespace gpuready::test {

/// A home folder on the real disk, with venvs of the system's Python and the stand-in driver.
class LinuxMachine : public Machine {
public:
    explicit LinuxMachine(const QString& homeName = "home");

    QProcessEnvironment variables;

    Ran gpuready(const QStringList& arguments) const { return runProgram(BIN_DIR "/gpuready", arguments, variables); }
    /// That of the system's Python, which every environment here has.
    static QString series();
    /// What such a Python runs to have pip.
    static QString systemPip();
    /// Has the stand-in driver report this compute capability, and this as the newest CUDA that it runs.
    void useCard(const QString& capability, const QString& cuda);
    /// Everything but our journal, cache, log and the times of the shell's files.
    QStringList snapshot() const;

    void put(const QString& path, const QByteArray& bytes) override { writeFile(path, bytes); }
    QByteArray build(const Library& library) override { return elfFile(library); }
    void setVariable(Scope /*scope*/, const QString& name, const Variable& value) override
    {
        variables.insert(name, value.text);
    }
    void appendToPath(Scope scope, const QString& entry) override;
    void setCard(const QString& /*name*/, const QString& /*capability*/, const QString& /*driver*/) override {}
    QString addPython(const QString& prefix, const QString& series) override;
    QString home() const override { return m_home; }
    QString dataFolder() const override { return m_home + "/.local/share/gpuready"; }

private:
    QTemporaryDir m_folder;
    QString m_home;
};

} // namespace gpuready::test
