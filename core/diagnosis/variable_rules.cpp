#include "diagnosis/variable_rules.h"

#include "base/lists.h"
#include "diagnosis/path_issues.h"
#include "diagnosis/remedies/set_variable.h"
#include "wording/variables.h"

namespace gpuready {
namespace {

Finding describe(const CudaPathIssue& issue, Severity severity)
{
    Remedy remedy = say::removeVariable();
    if (!issue.corrected.isEmpty())
        remedy = setVariable("CUDA_PATH", issue.corrected, say::fixPathCorrects());
    return {Code::BadCudaPath, severity, say::badCudaPath(), remedy, {"CUDA_PATH=" + issue.value}};
}

} // namespace

std::optional<Finding> checkCudaPathUse(Subject subject, const QList<LibraryStatus>& libraries)
{
    const Inventory& machine = subject.machine;
    const Load* use =
        findIf(subject.framework.loads, [](const Load& load) { return load.name.startsWith("%CUDA_PATH%"); });
    const auto issue = use ? findCudaPathIssue(machine) : std::nullopt;
    if (!issue || issue->corrected.isEmpty() || machine.variablesOf(subject.program).value("CUDA_PATH") != issue->value)
        return {};
    // os.add_dll_directory raises for a folder that does not exist.
    const Folder* root = machine.folder(issue->value);
    const bool stopsImport = use->need == Load::Need::AtImport && root && root->state == FolderState::Listed;
    const bool hidesLibrary = anyOf(libraries, [&](const LibraryStatus& status) {
        return status.isError() && machine.platform.contains(issue->corrected, status.goodCopy);
    });
    return stopsImport || hidesLibrary ? std::optional(describe(*issue, Severity::Error)) : std::nullopt;
}

QList<Finding> checkVariables(const Inventory& inventory, const QList<LibraryStatus>& libraries)
{
    const Platform platform = inventory.platform;
    const auto values = inventory.variables.compose(platform);
    QList<Finding> findings;
    for (const PathIssue& issue : findPathIssues(inventory)) {
        const bool hidesLibrary = anyOf(libraries, [&](const LibraryStatus& status) {
            return status.isError() && anyOf(issue.mended, [&](const QString& piece) {
                       return platform.same(expandVariables(piece, values), platform.parent(status.goodCopy));
                   });
        });
        if (issue.kind == PathIssue::Kind::Malformed && (issue.inUserPath || hidesLibrary)) {
            Remedy remedy = say::fixPathCorrects();
            remedy.mendsSearchPath = true;
            findings.append({Code::PathMalformed,
                             hidesLibrary ? Severity::Error : Severity::Warning,
                             say::pathMistyped(),
                             remedy,
                             {say::isAndShouldBe(issue.entry, issue.mended.join(u';'))}});
        }
    }
    if (const auto issue = findCudaPathIssue(inventory))
        findings.append(describe(*issue, Severity::Warning));

    const QStringList saved = inventory.variables.searchPath(platform);
    const auto lists = [&](const QStringList& entries, const QString& folder) {
        return anyOf(entries, [&](const QString& entry) { return platform.same(entry, folder); });
    };
    const LibraryStatus* unseen = findIf(libraries, [&](const LibraryStatus& status) {
        const QString folder = platform.parent(status.module.path);
        return !status.problem && lists(saved, folder) && !lists(inventory.ownSearchPath, folder);
    });
    if (unseen) {
        findings.append(
            {Code::StaleEnvironment,
             Severity::Info,
             say::openProgramsAreStale(platform.searchVariable()),
             inventory.openPrograms.isEmpty() ? say::reopenAll() : say::reopenThese(inventory.openPrograms.join(", ")),
             {platform.parent(unseen->module.path)}});
    }
    for (const QString& entry : platform.unique(saved)) {
        if (const Folder* folder = inventory.folder(entry); folder && folder->state == FolderState::Unreadable) {
            findings.append({Code::FolderUnreadable,
                             Severity::Warning,
                             say::folderUnreadable(entry),
                             folder->drive == Drive::Network ? say::networkDriveIsDead(platform.searchVariable())
                                                             : say::lookAtPermissions(),
                             {entry}});
        }
    }
    return findings;
}

} // namespace gpuready
