#include "workflow/repair.h"

#include "archives/unpack.h"
#include "base/lists.h"
#include "base/text.h"
#include "fixer/apply.h"
#include "fixer/files_in_use.h"
#include "fixer/kit.h"
#include "host/file_tools.h"
#include "packages/installed_packages.h"
#include "planner/kit_plan.h"
#include "scanner/open_programs.h"
#include "workflow/setup.h"

namespace gpuready {
namespace {

bool leavesSomethingBroken(const Plan& plan)
{
    return anyOf(plan.outlooks, [](const Outlook& outlook) { return !outlook.placement; });
}

} // namespace

Repair::Repair(const Workspace& workspace, RepairOptions options)
    : m_workspace(workspace), m_options(std::move(options)), m_sources(workspace, m_options.sources)
{
    m_options.plan.mayElevate &= workspace.host().canElevate();
    m_options.plan.packageSources = {m_sources.wheelFolders(), m_options.offline, m_options.mirror};
    if (m_options.setup && !m_options.setup->like.isEmpty())
        m_options.scan.extraPythons.append(m_options.setup->like);
}

Repair::~Repair()
{
    release();
}

void Repair::release()
{
    if (m_lock)
        std::ignore = m_workspace.host().files().removeAll(m_workspace.data().staging());
    m_sources.forgetUnpacked();
    m_lock.reset();
}

Plan Repair::planWith(const QList<Supply>& packages) const
{
    return m_options.kitFolder.isEmpty()
               ? makePlan(m_survey.inventory, m_workspace.catalog(), packages, m_options.plan)
               : planKit(m_survey.inventory, m_workspace.catalog(), packages, m_options.plan, m_options.kitFolder);
}

Status Repair::prepare(Task& task)
{
    Files& files = m_workspace.host().files();
    if (files.facts(m_options.kitFolder).isFile())
        return badInput(Tr::tr("%1 is a file, not a folder.").arg(m_options.kitFolder));
    for (const QString& shared : std::as_const(m_options.scan.sharedFolders)) {
        if (!files.facts(shared).isFolder() || files.driveOf(shared) != Drive::Fixed)
            return badInput(Tr::tr("%1 is not a folder on a fixed drive of this computer.").arg(shared));
    }
    const auto folders = m_sources.folders();
    RETURN_IF_FAILED(folders);
    m_options.scan.sourceFolders = *folders;
    const auto survey = m_workspace.survey(m_options.scan, task);
    RETURN_IF_FAILED(survey);
    m_survey = *survey;
    const Inventory& inventory = m_survey.inventory;

    if (m_options.setup) {
        const auto wishes = gatherWishes(m_workspace, inventory, *m_options.setup);
        RETURN_IF_FAILED(wishes);
        const auto plan = planSetup(inventory, m_workspace.catalog(), *wishes, m_options.plan.packageSources);
        RETURN_IF_FAILED(plan);
        m_plan = *plan;
        return {};
    }

    const auto archives = m_sources.givenArchives(inventory, task);
    RETURN_IF_FAILED(archives);
    RETURN_IF_FAILED(m_sources.checkContents(m_survey, task));
    const QList<Supply> packages = *archives + m_sources.downloads(m_options.offline);
    m_plan = planWith(packages);

    // Opening the archives in Downloads takes time, so it waits until the machine's own folders are not enough.
    const bool needsMore = !m_plan.packages.isEmpty() || leavesSomethingBroken(m_plan);
    if (needsMore && !m_options.plan.variablesOnly && !inventory.archives.isEmpty())
        m_plan = planWith(packages + m_sources.archivesInDownloads(inventory, task));
    for (FileCopy& copy : m_plan.copies) {
        if (copy.archive.isEmpty())
            copy.archive = m_sources.archiveOf(copy.from);
    }
    noteFilesInUse();
    return task.checkpoint();
}

/// So that the user can close them before a long download. The repair checks again, file by file.
void Repair::noteFilesInUse()
{
    Host& host = m_workspace.host();
    const Inventory& inventory = m_survey.inventory;
    QStringList paths;
    for (const FileCopy& copy : std::as_const(m_plan.copies)) {
        if (copy.replaces && m_plan.kitFolder.isEmpty())
            paths.append(copy.to);
    }
    for (const PackageChange& change : std::as_const(m_plan.packageChanges)) {
        for (const InstalledPackage& package : installedPackages(host, {}, {change.sitePackages})) {
            if (change.removed.contains(package.name) && !change.runs.isEmpty() && inventory.platform.isWindows())
                paths += filesOf(host, package).filter(wholeName(R"(.*\.(dll|pyd))"));
        }
    }
    if (const QString note = describeUse(host.findInUse(paths), inventory.platform); !note.isEmpty())
        m_plan.notes.append(note);
}

Result<RepairOutcome> Repair::run(Task& task)
{
    if (!m_lock) {
        auto lock = m_workspace.lock();
        RETURN_IF_FAILED(lock);
        m_lock = std::move(*lock);
    }
    auto outcome = change(task);
    if (outcome && !outcome->isDone())
        return outcome;
    const Status proved = outcome && outcome->journal ? proveRepair(*outcome, task) : Status();
    release();
    RETURN_IF_FAILED(proved);
    return outcome;
}

Result<RepairOutcome> Repair::runEveryPlan(Task& task)
{
    RETURN_IF_FAILED(m_workspace.recover(m_options.plan.mayElevate, task));
    RETURN_IF_FAILED(prepare(task));
    Result<RepairOutcome> outcome = RepairOutcome();
    while (outcome && !outcome->isDone() && !m_plan.isEmpty())
        outcome = run(task);
    return outcome;
}

Result<RepairOutcome> Repair::change(Task& task)
{
    RETURN_IF_FAILED(m_workspace.rollBackUnfinished(m_options.plan.mayElevate, task));
    RETURN_IF_FAILED(stage(task));
    const auto covered = replan(task);
    RETURN_IF_FAILED(covered);
    RepairOutcome outcome;
    if (!*covered)
        return outcome;

    if (!m_plan.kitFolder.isEmpty()) {
        const auto count = Kit::write(m_workspace.host(), m_survey.inventory, m_workspace.catalog(), m_plan, task);
        RETURN_IF_FAILED(count);
        return RepairOutcome{.kitFiles = *count};
    }

    const QString command =
        m_options.plan.variablesOnly ? QString("fix-path") : (m_options.setup ? QString("setup") : QString("fix"));
    auto journal = applyPlan(m_workspace.host(), m_survey.inventory, m_plan, m_workspace.home(), command, task);
    if (!journal && journal.error().kind == Error::Kind::Refused && m_plan.needsElevation()) {
        // The plan told the user that a refusal leads to the next placement.
        outcome.elevationRefused = true;
        m_options.plan.mayElevate = false;
        m_options.plan.target.reset();
        RETURN_IF_FAILED(prepare(task));
        if (m_plan.isEmpty() || !m_plan.packages.isEmpty())
            return outcome;
        journal = applyPlan(m_workspace.host(), m_survey.inventory, m_plan, m_workspace.home(), command, task);
    }
    RETURN_IF_FAILED(journal);
    outcome.journal = *journal;
    return outcome;
}

Status Repair::stage(Task& task)
{
    Host& host = m_workspace.host();
    const Platform platform = host.platform();
    RETURN_IF_FAILED(requireSpace(host, m_workspace.data().path(), m_plan.stagingBytes()));
    // Before the next scan may run a cuDNN among them.
    RETURN_IF_FAILED(m_sources.checkKits(m_plan.usedFiles, m_options.scan.sharedFolders,
                                         m_plan.changesPackages() || m_plan.environment));
    m_options.scan.consentedFiles += m_plan.usedFiles;
    QList<Fetch> fetches;
    for (const Package& package : std::as_const(m_plan.packages))
        fetches.append({package, package.download ? m_workspace.catalog().urls(*package.download, m_options.mirror)
                                                  : QStringList()});
    RETURN_IF_FAILED(fetchPackages(host, fetches, m_options.patience, task));

    for (const Package& package : std::as_const(m_plan.packages)) {
        const QString name = QString::number(++m_stagedCount) + u'-' + platform.fileName(package.archive);
        const QString folder = platform.join(m_workspace.data().staging(), name);
        const auto paths = unpackLibraries(host, package.archive, folder, task);
        if (!paths && package.download && paths.error().kind == Error::Kind::BadInput) {
            std::ignore = host.files().remove(package.archive);
            return Error{paths.error().message};
        }
        RETURN_IF_FAILED(paths);
        m_sources.markUnpacked(package.archive, folder);
        m_options.scan.consentedFiles += *paths;
    }
    return {};
}

Result<bool> Repair::replan(Task& task)
{
    const Plan approved = m_plan;
    RETURN_IF_FAILED(prepare(task));
    return !m_plan.isEmpty() && m_plan.packages.isEmpty() && isCoveredBy(approved);
}

bool Repair::isCoveredBy(const Plan& approved) const
{
    const Platform platform = m_workspace.host().platform();
    const auto wasShown = [&](const FileCopy& copy) {
        return anyOf(approved.copies, [&](const FileCopy& shown) {
            if (platform.same(shown.to, copy.to))
                return shown.replaces || !copy.replaces;
            // A download's list of files was a prediction, and so may lack some.
            const bool isDownloaded = anyOf(approved.packages, [&](const Package& package) {
                return package.download && package.archive == copy.archive;
            });
            return isDownloaded &&
                   !anyOf(approved.copies, [&](const FileCopy& other) { return platform.same(other.to, copy.to); }) &&
                   (isCudnnCompanion(platform.fileName(copy.to)) ||
                    platform.same(platform.parent(shown.to), platform.parent(copy.to)));
        });
    };
    const auto isApproved = [&](const QString& path) { return m_options.scan.consentedFiles.contains(path); };
    const auto hookWasShown = [&](const HookChange& hook) {
        return anyOf(approved.hooks, [&](const HookChange& shown) { return shown.path == hook.path; });
    };
    const auto commandsOf = [](const Plan& plan) {
        QList<ToolRun> runs = plan.environment.value_or(NewEnvironment()).runs;
        for (const PackageChange& change : plan.packageChanges)
            runs += plan.packagesAllowed ? change.runs : QList<ToolRun>();
        return runs;
    };
    return commandsOf(m_plan) == commandsOf(approved) && m_plan.variables == approved.variables &&
           m_plan.links.size() <= approved.links.size() && allOf(m_plan.copies, wasShown) &&
           allOf(m_plan.usedFiles, isApproved) && allOf(m_plan.hooks, hookWasShown) &&
           (approved.needsElevation() || !m_plan.needsElevation());
}

/// An index may serve a CPU build under the name of the one that was asked for.
Status Repair::confirmBuilds() const
{
    for (const Outlook& outlook : m_plan.outlooks) {
        const auto isThere = [&](const Program& program) {
            return program.executable == outlook.python && anyOf(program.frameworks, [&](const Framework& framework) {
                       return framework.name == outlook.framework && framework.gpu == GpuSupport::Yes;
                   });
        };
        if (outlook.placement == Placement::Packages && !anyOf(m_survey.inventory.programs, isThere))
            return Error{
                Tr::tr("What was installed in %1 is not a build with CUDA, so it was taken back.").arg(outlook.python)};
    }
    return {};
}

Status Repair::proveRepair(RepairOutcome& outcome, Task& task)
{
    const Journal& journal = outcome.journal.value();
    const auto prove = [&]() -> Status {
        m_options.scan.sourceFolders.clear();
        if (m_plan.environment)
            m_options.scan.pythons = QStringList{m_plan.environment->python};
        const auto survey = m_workspace.survey(m_options.scan, task);
        RETURN_IF_FAILED(survey);
        m_survey = *survey;
        RETURN_IF_FAILED(confirmBuilds());
        // A new build that still lacks its libraries is proved by the repair that brings them.
        if ((m_plan.changesPackages() || m_plan.environment) && m_survey.diagnosis.has(Verdict::Fixable))
            return {};
        const auto proofs = m_workspace.verify(m_survey, task, journal.pythons);
        RETURN_IF_FAILED(proofs);
        outcome.proofs = *proofs;
        return {};
    };
    const Status proved = prove();
    if (!proved)
        return rollBack(m_workspace.host(), m_workspace.home(), journal,
                        {proved.error().message,
                         proved.error().kind == Error::Kind::Cancelled ? Error::Kind::Cancelled : Error::Kind::Failed},
                        task);
    if (!journal.variables.isEmpty())
        outcome.programsToRestart = openTerminalsAndEditors(m_workspace.host());
    return {};
}

} // namespace gpuready
