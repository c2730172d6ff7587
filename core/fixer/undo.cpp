#include "fixer/undo.h"

#include "fixer/toolkit_batch.h"
#include "packages/environment_contents.h"
#include "packages/installed_packages.h"
#include "packages/package_backup.h"

namespace gpuready {
namespace {

QStringList entriesOf(const QString& text, QChar separator)
{
    return text.isEmpty() ? QStringList() : text.split(separator);
}

class Reverter {
public:
    Reverter(Host& host, const OwnFolder& home, const Journal& journal)
        : m_host(host), m_files(host.files()), m_platform(host.platform()), m_tools(host), m_store(host, home),
          m_elevated(host, journal.toolkits), m_report{journal}
    {
    }

    /// Only the part that needs no room. What fails here is tried again, and reported, by run().
    void makeRoom()
    {
        const Journal& journal = m_report.journal;
        for (qsizetype i = journal.files.size() - 1; i >= 0; --i) {
            if (!journal.files[i].old.exists())
                std::ignore = revertFile(i);
        }
        if (journal.environment)
            std::ignore = removeEnvironment(*journal.environment);
    }

    UndoReport run(bool mayElevate)
    {
        const Journal& journal = m_report.journal;
        for (const VariableStep& step : journal.variables)
            note(revertVariable(step));
        if (!journal.variables.isEmpty())
            m_host.savedVariables().announceChange();

        for (qsizetype i = 0; i < journal.packages.size(); ++i)
            note(revertPackages(i));
        if (journal.environment)
            note(removeEnvironment(*journal.environment));
        // Backwards, so that a hook goes before the files that it loads.
        for (qsizetype i = journal.files.size() - 1; i >= 0; --i)
            note(revertFile(i));
        for (auto folder = journal.folders.rbegin(); folder != journal.folders.rend(); ++folder) {
            if (m_files.facts(*folder).isFolder() && !m_elevated.take(*folder, {ToolkitChange::Kind::RemoveFolder}))
                note(m_tools.removeIfEmpty(*folder));
        }
        if (!m_elevated.isEmpty())
            note(mayElevate ? m_elevated.run()
                            : Error{Tr::tr("The files in the CUDA folder need administrator rights.")});

        for (qsizetype i = 0; i < journal.files.size() && m_report.isComplete(); ++i) {
            if (!m_backupsToKeep.contains(i) && !journal.files[i].oldSha256.isEmpty())
                std::ignore = m_files.remove(m_store.backupPath(journal, i));
        }
        return m_report;
    }

private:
    void note(const Status& status)
    {
        if (!status)
            m_report.problems.append(status.error().message);
    }

    Status revertPackages(qsizetype index)
    {
        const QString backup = m_store.packageBackupPath(m_report.journal, index);
        const auto changed = restorePackages(m_host, m_report.journal.packages[index], backup);
        RETURN_IF_FAILED(changed);
        if (changed->isEmpty()) {
            std::ignore = m_files.remove(FileTools::temporaryFor(backup));
            return m_files.facts(backup).exists() ? m_files.remove(backup) : Status();
        }
        m_report.kept << Tr::tr("%1 was changed after the repair. Those changes were kept.").arg(changed->join(", "))
                      << Tr::tr("The file from before the repair is at %1").arg(backup);
        return {};
    }

    Status removeEnvironment(const EnvironmentStep& step)
    {
        const QStringList now = packageRecordsIn(m_host, step.prefix);
        if (!step.packages.isEmpty() &&
            !allOf(now, [&](const QString& record) { return step.packages.contains(record); })) {
            m_report.kept.append(Tr::tr("%1 was changed after the repair. Those changes were kept.").arg(step.prefix));
            return {};
        }
        const QString list = m_store.environmentListPath(m_report.journal);
        EnvironmentContents contents = sortEnvironment(m_host, step, list);
        // The records go last, so that a second try still knows what to remove.
        std::stable_partition(contents.ourFiles.begin(), contents.ourFiles.end(), [](const QString& path) {
            return !path.contains(".dist-info") && !path.contains("conda-meta");
        });
        for (const QString& path : std::as_const(contents.ourFiles))
            RETURN_IF_FAILED(m_files.remove(path));
        for (const QString& folder : std::as_const(contents.ourFolders))
            RETURN_IF_FAILED(m_tools.removeIfEmpty(folder));

        constexpr qsizetype named = 20;
        for (const QString& path : contents.theirs.mid(0, named))
            m_report.kept.append(Tr::tr("%1 is yours, and was kept.").arg(path));
        if (contents.theirs.size() > named)
            m_report.kept.append(Tr::tr("More files of yours were kept in %1").arg(step.prefix));
        return {};
    }

    Status revertVariable(const VariableStep& step)
    {
        SavedVariables& variables = m_host.savedVariables();
        const auto saved = variables.readUser(step.name);
        RETURN_IF_FAILED(saved);
        const std::optional<SavedValue>& current = *saved;
        // On Linux a variable is several files, and a write that was cut off may have left some.
        if (current == step.before)
            return m_platform.isWindows() ? Status() : variables.write(step.name, step.before);
        if (current == step.after)
            return variables.write(step.name, step.before);

        m_report.kept.append(Tr::tr("%1 was changed after the repair. Those changes were kept.").arg(step.name));
        if (!current || !current->isText() || step.ownEntries.isEmpty())
            return {};
        const QString text = revertEntries(current->text(), step, m_platform.listSeparator());
        // Empty after an undo out of order: the value was one that an earlier repair had made.
        const bool isGone = text.isEmpty() && (!step.before || !step.before->text().isEmpty());
        return variables.write(step.name, isGone ? std::nullopt : std::optional(current->withText(text)));
    }

    Status revertFile(qsizetype index)
    {
        const FileStep& step = m_report.journal.files[index];
        const QString temporary = FileTools::temporaryFor(step.path);
        if (m_files.facts(temporary).exists())
            RETURN_IF_FAILED(m_files.remove(temporary));

        const FileFacts now = m_files.facts(step.path);
        if (!now.exists()) {
            const bool hasPlace = m_files.facts(m_platform.parent(step.path)).isFolder();
            return step.old.exists() && hasPlace ? restore(index) : Status();
        }
        const auto hash = now.linkTarget.isEmpty() && now.isFile() ? m_tools.sha256(step.path) : QString();
        RETURN_IF_FAILED(hash);
        const bool isOurs =
            !step.isRemoval() && (step.link.isEmpty() ? *hash == step.sha256 : now.linkTarget == step.link);
        if (isOurs && step.old.exists())
            return restore(index);
        if (isOurs)
            return m_elevated.take(step.path, {ToolkitChange::Kind::Delete, {}, step.sha256})
                       ? Status()
                       : m_files.remove(step.path);
        if (step.old.exists() && *hash == step.oldSha256 && now.linkTarget == step.old.linkTarget)
            return {};

        m_report.kept.append(Tr::tr("%1 was changed after the repair. Those changes were kept.").arg(step.path));
        if (!step.oldSha256.isEmpty()) {
            m_report.kept.append(
                Tr::tr("The file from before the repair is at %1").arg(m_store.backupPath(m_report.journal, index)));
            m_backupsToKeep.append(index);
        }
        return {};
    }

    Status restore(qsizetype index)
    {
        const FileStep& step = m_report.journal.files[index];
        const QString temporary = FileTools::temporaryFor(step.path);
        if (!step.old.linkTarget.isEmpty()) {
            RETURN_IF_FAILED(m_files.makeLink(step.old.linkTarget, temporary));
            return m_files.rename(temporary, step.path);
        }
        const QString backup = m_store.backupPath(m_report.journal, index);
        if (m_elevated.take(step.path, {ToolkitChange::Kind::Put, {}, step.oldSha256, backup, step.old.modified}))
            return {};

        if (const qint64 free = m_files.freeSpace(m_platform.parent(step.path));
            free >= 0 && free < m_files.facts(backup).size)
            return moveBack(step, backup);
        const auto putBack = [&]() -> Status {
            Task uncancellable;
            const auto hash = m_tools.copy(backup, temporary, uncancellable);
            RETURN_IF_FAILED(hash);
            if (*hash != step.oldSha256)
                return Error{Tr::tr("The backup %1 is damaged.").arg(backup)};
            RETURN_IF_FAILED(m_files.restoreFacts(temporary, step.old));
            RETURN_IF_FAILED(m_files.rename(temporary, step.path));
            return m_tools.confirmPresent(step.path);
        };
        Status status = putBack();
        if (!status)
            std::ignore = m_files.remove(temporary);
        return status;
    }

    /// On one drive this needs no room.
    Status moveBack(const FileStep& step, const QString& backup)
    {
        if (m_tools.sha256(backup).valueOr({}) != step.oldSha256)
            return Error{Tr::tr("The backup %1 is damaged.").arg(backup)};
        RETURN_IF_FAILED(m_files.restoreFacts(backup, step.old));
        return m_files.rename(backup, step.path);
    }

    Host& m_host;
    Files& m_files;
    Platform m_platform;
    FileTools m_tools;
    JournalStore m_store;
    ToolkitBatch m_elevated;
    UndoReport m_report;
    QList<qsizetype> m_backupsToKeep;
};

} // namespace

Result<UndoReport> revert(Host& host, const OwnFolder& home, Journal journal, Journal::State endState, bool mayElevate,
                          Task& task)
{
    task.begin(Stage::RollBack, Tr::tr("Putting things back as they were"));
    const JournalStore store(host, home);
    if (!journal.wasCutOff()) {
        journal.state = Journal::State::Undoing;
        // On a full disk the journal cannot be written before the undo has freed something. That is safe to go
        // without, since an undo looks at each file, not at how far the last one got.
        if (!store.save(journal)) {
            Reverter(host, home, journal).makeRoom();
            std::ignore = store.save(journal);
        }
    }
    UndoReport report = Reverter(host, home, journal).run(mayElevate);
    // Repairs share these folders, so the one that made a folder is not always the last to leave it.
    const OwnFolder data = journal.dataFolder.isEmpty() ? home : OwnFolder(host.platform(), journal.dataFolder);
    for (const QString& folder : {data.libraries(), data.backups()})
        FileTools(host).removeEmptyFolders(folder);
    report.journal.state = report.isComplete() ? endState : Journal::State::UndoPending;
    RETURN_IF_FAILED(store.save(report.journal));
    if (report.isComplete() && journal.environment)
        std::ignore = host.files().remove(store.environmentListPath(journal));
    return report;
}

QStringList filesToRevert(Host& host, const OwnFolder& home, const Journal& journal)
{
    QStringList paths;
    for (const FileStep& step : journal.files)
        paths.append(step.path);
    for (const PackageStep& step : journal.packages)
        paths += filesOfStep(host, step);
    if (journal.environment) {
        const QString list = JournalStore(host, home).environmentListPath(journal);
        paths += sortEnvironment(host, *journal.environment, list).ourFiles;
    }
    return paths;
}

Error rollBack(Host& host, const OwnFolder& home, const Journal& journal, const Error& cause, Task& task)
{
    const auto undone = revert(host, home, journal, Journal::State::RolledBack, true, task);
    if (undone && undone->isComplete())
        return cause;
    const QString reason = undone ? undone->problems.join(u' ') : undone.error().message;
    return {Tr::tr("%1 Rolling back failed too: %2 Undo this repair to finish.").arg(cause.message, reason),
            Error::Kind::NotRolledBack};
}

QString revertEntries(const QString& current, const VariableStep& step, QChar separator)
{
    const QStringList before = entriesOf(step.before ? step.before->text() : QString(), separator);
    const QStringList after = entriesOf(step.after ? step.after->text() : QString(), separator);
    QStringList entries = entriesOf(current, separator);

    // How many of each entry to put back: as many as before, less those that the user has removed
    // or has already put back.
    QHash<QString, qsizetype> wanted;
    for (const QString& entry : step.ownEntries) {
        const qsizetype present = entries.count(entry);
        const qsizetype ours = std::min(present, after.count(entry));
        wanted[entry] = before.count(entry) - std::abs(after.count(entry) - present);
        for (qsizetype i = 0; i < ours; ++i)
            entries.removeOne(entry);
    }
    // Each goes back behind the nearest entry that preceded it and is still there.
    qsizetype position = 0;
    for (const QString& entry : before) {
        if (wanted.contains(entry) && wanted[entry]-- > 0)
            entries.insert(position++, entry);
        else if (const qsizetype found = entries.indexOf(entry, position); found >= 0)
            position = found + 1;
    }
    return entries.join(separator);
}

} // namespace gpuready
