#pragma once

#include "base/task.h"
#include "steps/toolkit_batch.h"
#include "wording/files.h"
#include "wording/steps.h"

namespace gpuready {

/// What the steps of one journal work with.
struct Worksite {
    Host& host;
    Task& task;
    QString backupFolder;
    /// The list of what was in a new environment when that was finished.
    QString environmentList;
    /// Whoever runs the steps runs this too.
    ToolkitBatch elevated;

    Platform platform() const { return host.platform(); }
    Files& files() const { return host.files(); }
    FileTools tools() const { return FileTools(host); }
    QString backup(const QString& name) const { return platform().join(backupFolder, platform().fileName(name)); }
};

struct Applying : Worksite {
    const Inventory& machine;
    /// Those that the steps will make, outermost first.
    QStringList newFolders;
    /// What they will write, by folder.
    QMap<QString, qint64> newBytes;
    /// An antivirus program may still take one away, so each is looked for again at the end.
    QStringList written;
    /// Numbers the backups.
    int backups = 0;
};

struct Reverting : Worksite {
    /// What the user changed since, and was therefore kept.
    QStringList kept;
    /// What could not be taken back yet.
    QStringList problems;
    /// Removed once there is no problem left.
    QStringList spentBackups;

    void note(const Status& status)
    {
        if (!status)
            problems.append(status.error().message);
    }

    void keep(const QString& what, const QString& backup = {})
    {
        kept.append(say::changedSinceAndKept(what));
        if (!backup.isEmpty())
            kept.append(say::earlierFileIsAt(backup));
    }
};

inline Error changedMeanwhile(const QString& what)
{
    return {say::changedAfterCheck(what)};
}

} // namespace gpuready
