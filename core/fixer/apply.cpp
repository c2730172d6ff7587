#include "fixer/apply.h"

#include "fixer/undo.h"
#include "steps/files_in_use.h"
#include "wording/history.h"

namespace gpuready {

namespace {

using RunningSteps = QList<std::shared_ptr<Step>>;

Journal journalFor(const Plan& plan, const Inventory& inventory)
{
    Journal journal{.time = QDateTime::currentDateTimeUtc()};
    for (const Outlook& outlook : plan.outlooks) {
        if (outlook.placement) {
            journal.pythons.append(outlook.python);
            journal.frameworks.append(outlook.label);
        }
    }
    journal.pythons.removeDuplicates();
    journal.frameworks.removeDuplicates();
    const QStringList files = plan.steps.footprint().files;
    for (const Toolkit& toolkit : inventory.toolkits) {
        if (anyOf(files, [&](const QString& path) { return inventory.platform.contains(toolkit.root, path); }))
            journal.toolkits.append(toolkit);
    }
    return journal;
}

Status prepare(const RunningSteps& steps, Applying& site)
{
    QStringList replaced;
    for (const std::shared_ptr<Step>& step : steps) {
        if (step->phase() > Step::Phase::Fetch)
            site.task.begin(Stage::Change, say::recording());
        const Status prepared = step->prepare(site);
        // The user's input was judged when the plan was made.
        if (!prepared && prepared.error().kind == Error::Kind::BadInput)
            return Error{prepared.error().message};
        RETURN_IF_FAILED(prepared);
        replaced += step->filesToReplace(site);
    }
    return waitUntilFree(site.host, replaced, site.task);
}

Status runElevated(Applying& site)
{
    if (!site.elevated.isEmpty())
        site.task.begin(Stage::Change, say::copyingElevated());
    return site.elevated.run();
}

Status apply(const RunningSteps& steps, Applying& site)
{
    for (const std::shared_ptr<Step>& step : steps) {
        // The steps that need an administrator come together, and share one prompt.
        if (step->phase() != Step::Phase::Elevated)
            RETURN_IF_FAILED(runElevated(site));
        RETURN_IF_FAILED(step->apply(site));
    }
    RETURN_IF_FAILED(runElevated(site));
    for (const QString& path : std::as_const(site.written))
        RETURN_IF_FAILED(site.tools().confirmPresent(path));
    return {};
}

} // namespace

Result<std::optional<Journal>> applyPlan(Host& host, const Inventory& inventory, const Plan& plan,
                                         const OwnFolder& home, Purpose purpose, Task& task)
{
    const JournalStore store(host, home);
    Journal journal = journalFor(plan, inventory);
    journal.id = store.nextId();
    journal.command = purpose;
    if (inventory.dataFolder != home.path())
        journal.dataFolder = inventory.dataFolder;
    // The journal shares these, and so has each receipt as it is filled in.
    const RunningSteps steps = listOf(plan.steps, &Step::clone);
    std::ranges::copy(steps, std::back_inserter(journal.steps));

    Applying site{store.worksite(journal, task), inventory};
    RETURN_IF_FAILED(prepare(steps, site));
    if (plan.steps.footprint().all().isEmpty()) {
        RETURN_IF_FAILED(apply(steps, site));
        return std::optional<Journal>();
    }
    journal.folders = host.platform().unique(site.newFolders);
    RETURN_IF_FAILED(store.save(journal));

    Journal applied = journal;
    applied.state = Journal::State::Applied;
    const auto finish = [&]() -> Status {
        RETURN_IF_FAILED(apply(steps, site));
        RETURN_IF_FAILED(task.checkpoint());
        return store.save(applied);
    };
    if (const Status finished = finish(); !finished)
        return rollBack(host, home, journal, finished.error(), task);
    if (!journal.steps.footprint().variables.isEmpty())
        host.savedVariables().announceChange();
    return std::optional(applied);
}

} // namespace gpuready
