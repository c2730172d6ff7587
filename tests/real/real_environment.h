#pragma once

#include "support/programs.h"

#include <QTemporaryDir>

namespace gpuready::test {

/// A copy of an environment that ./dev has made from conda-forge, with a home of its own and the stand-in driver.
class RealEnvironment {
public:
    explicit RealEnvironment(const QString& name);

    QString path(const QString& relative) const { return m_folder.filePath(relative); }
    QString python() const { return m_prefix + "/bin/python"; }

    QString prefix() const { return m_prefix; }
    void setVariable(const QString& name, const QString& value) { m_variables.insert(name, value); }
    Ran gpuready(const QStringList& arguments) const;
    /// As a new login would start it.
    Ran runPython(const QString& code) const { return runScript({"-c", code}); }
    Ran runScript(const QStringList& arguments, const QMap<QString, QString>& moreVariables = {}) const;
    /// Runs the framework's proof on the CPU, without a driver.
    Ran proveOnCpu(const QString& framework, const QString& module) const;
    /// Moves the libraries that match, and what their links lead to, into a new folder, which it returns.
    QString moveAway(const QStringList& patterns) const;
    /// Renames the libraries that match where they are, and returns their paths for restore().
    QStringList hide(const QString& pattern) const;
    static void restore(const QStringList& paths);
    QStringList snapshot() const;

private:
    QTemporaryDir m_folder;
    QString m_prefix;
    QProcessEnvironment m_variables;
};

} // namespace gpuready::test
