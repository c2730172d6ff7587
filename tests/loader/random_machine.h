#pragma once

#include "inventory/inventory.h"
#include "support/binaries.h"

#include <QRandomGenerator>

namespace gpuready::test {

/// Libraries strewn over real folders, a search path, and a framework that loads them in every way we model.
/// The files are removed with it.
class RandomMachine {
public:
    /// Writes below `root`, and into the Python's and the system's own folders.
    RandomMachine(quint32 seed, Platform platform, const QString& root, const Program& program,
                  const QStringList& systemFolders);
    ~RandomMachine();
    Q_DISABLE_COPY_MOVE(RandomMachine)

    /// Whether a loaded file is one of those that are compared.
    bool isOurs(const QString& path) const;

    Framework framework;
    Variables variables;
    Activation activation = Activation::Activated;
    /// For a failure's message.
    QStringList description;

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    QString pick(const QStringList& list) { return list[m_random.bounded(int(list.size()))]; }
    QStringList some(const QStringList& list, int percent);
    QStringList exportsOf(const QString& name) const;
    Library libraryImporting(const QString& name, const QStringList& candidates, const QString& folder);
    void write(const QString& path, const QByteArray& bytes, const QString& note);
    void write(const QString& path, const Library& library);
    void addCopy(qsizetype index, const QString& folder);
    void addSearchPath();
    void addLoad();
    void addHook(const Program& program);

    QRandomGenerator m_random;
    Platform m_platform;
    QString m_root;
    QStringList m_names;
    QStringList m_folders;
    QStringList m_written;
    QStringList m_callers;
    bool m_goesOnAfterFailure = true;
    bool m_retries = false;
};

} // namespace gpuready::test
