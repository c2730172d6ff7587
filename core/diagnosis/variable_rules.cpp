#include "diagnosis/variable_rules.h"

#include "base/lists.h"
#include "base/tr.h"
#include "diagnosis/path_issues.h"
#include "diagnosis/remedies/set_variable.h"

namespace gpuready {
namespace {

Finding describe(const CudaPathIssue& issue, Severity severity)
{
    Remedy remedy = Tr::tr("Remove the variable.");
    if (!issue.corrected.isEmpty())
        remedy = setVariable("CUDA_PATH", issue.corrected, Tr::tr("\"Fix my PATH\" corrects it."));
    return {Code::BadCudaPath,
            severity,
            Tr::tr("The variable CUDA_PATH does not name a CUDA toolkit's folder."),
            remedy,
            {"CUDA_PATH=" + issue.value}};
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
            Remedy remedy = Tr::tr("\"Fix my PATH\" corrects it.");
            remedy.mendsSearchPath = true;
            findings.append({Code::PathMalformed,
                             hidesLibrary ? Severity::Error : Severity::Warning,
                             Tr::tr("A CUDA entry on PATH is mistyped, so Windows ignores it."),
                             remedy,
                             {Tr::tr("It is [%1], and should be [%2].").arg(issue.entry, issue.mended.join(u';'))}});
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
             Tr::tr("Programs that were open before %1 changed still have the old one.").arg(platform.searchVariable()),
             inventory.openPrograms.isEmpty()
                 ? Tr::tr("Close all terminals, editors and Jupyter servers, and open them again.")
                 : Tr::tr("Close all windows of these programs, then open them again: %1.")
                       .arg(inventory.openPrograms.join(", ")),
             {platform.parent(unseen->module.path)}});
    }
    for (const QString& entry : platform.unique(saved)) {
        if (const Folder* folder = inventory.folder(entry); folder && folder->state == FolderState::Unreadable) {
            findings.append(
                {Code::FolderUnreadable,
                 Severity::Warning,
                 Tr::tr("The folder %1 is searched, but cannot be read.").arg(entry),
                 folder->drive == Drive::Network
                     ? Tr::tr(
                           "Its network drive does not answer, which slows every program down. Connect it, or take it off %1.")
                           .arg(platform.searchVariable())
                     : Tr::tr("Libraries in it were not checked. Look at its permissions."),
                 {entry}});
        }
    }
    return findings;
}

} // namespace gpuready
