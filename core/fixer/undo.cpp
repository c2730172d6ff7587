#include "fixer/undo.h"

#include "wording/history.h"

namespace gpuready {

namespace {

void revertSteps(const Journal& journal, bool mayElevate, Reverting& site)
{
    for (auto step = journal.steps.rbegin(); step != journal.steps.rend(); ++step)
        (*step)->revert(site);
    if (!journal.steps.footprint().variables.isEmpty())
        site.host.savedVariables().announceChange();
    for (auto folder = journal.folders.rbegin(); folder != journal.folders.rend(); ++folder) {
        if (site.files().facts(*folder).isFolder() && !site.elevated.take(*folder, {ToolkitChange::Kind::RemoveFolder}))
            site.note(site.tools().removeIfEmpty(*folder));
    }
    if (!site.elevated.isEmpty())
        site.note(mayElevate ? site.elevated.run() : Error{say::needsAdministrator()});
    if (!site.problems.isEmpty())
        return;
    for (const QString& backup : std::as_const(site.spentBackups))
        std::ignore = site.files().remove(backup);
}

} // namespace

Result<UndoReport> revert(Host& host, const OwnFolder& home, Journal journal, Journal::State endState, bool mayElevate,
                          Task& task)
{
    task.begin(Stage::RollBack, say::puttingBack());
    const JournalStore store(host, home);
    if (!journal.wasCutOff()) {
        journal.state = Journal::State::Undoing;
        // On a full disk the journal cannot be written before the undo has freed something. That is safe to go
        // without, since an undo looks at each file, not at how far the last one got.
        if (!store.save(journal)) {
            Reverting firstPass{store.worksite(journal, task)};
            std::for_each(journal.steps.crbegin(), journal.steps.crend(),
                          [&](const StepPointer& step) { step->makeRoom(firstPass); });
            std::ignore = store.save(journal);
        }
    }

    Reverting site{store.worksite(journal, task)};
    revertSteps(journal, mayElevate, site);
    // Repairs share these folders, so the one that made a folder is not always the last to leave it.
    const OwnFolder data = journal.dataFolder.isEmpty() ? home : OwnFolder(host.platform(), journal.dataFolder);
    for (const QString& folder : {data.libraries(), data.backups()})
        site.tools().removeEmptyFolders(folder);

    journal.state = site.problems.isEmpty() ? endState : Journal::State::UndoPending;
    RETURN_IF_FAILED(store.save(journal));
    if (site.problems.isEmpty() && host.files().facts(site.environmentList).exists())
        std::ignore = host.files().remove(site.environmentList);
    return UndoReport{journal, site.kept, site.problems};
}

Error rollBack(Host& host, const OwnFolder& home, const Journal& journal, const Error& cause, Task& task)
{
    const auto undone = revert(host, home, journal, Journal::State::RolledBack, true, task);
    if (undone && undone->isComplete())
        return cause;
    const QString reason = undone ? undone->problems.join(u' ') : undone.error().message;
    return {say::rollBackFailedToo(cause.message, reason), Error::Kind::NotRolledBack};
}

} // namespace gpuready
