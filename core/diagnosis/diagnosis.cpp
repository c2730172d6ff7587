#include "diagnosis/diagnosis.h"

#include "base/lists.h"
#include "base/tr.h"
#include "diagnosis/hardware.h"
#include "diagnosis/path_issues.h"

namespace gpuready {
namespace {

/// After these, missing CUDA files are beside the point.
bool makesLibrariesMoot(const std::optional<Finding>& finding)
{
    return finding && QList<Code>{Code::NoNvidiaGpu, Code::GpuTooOld, Code::GpuTooNew}.contains(finding->code);
}

/// What we could not establish, and what works only in some ways of starting Python.
QList<Finding> caveats(const Inventory& inventory, const Catalog& catalog, Subject subject,
                       const QList<LibraryStatus>& libraries)
{
    const Platform platform = inventory.platform;
    const QString who = subject.framework.label();
    QList<Finding> findings;
    if (subject.framework.gpu == Framework::Gpu::Unknown) {
        findings.append({Code::Unconfirmed,
                         Severity::Warning,
                         Tr::tr("The files of %1 do not say which CUDA it needs.").arg(who),
                         Tr::tr("Test the GPU to find out."),
                         {subject.framework.folder}});
    }
    for (const LibraryStatus& status : libraries) {
        const Module& module = status.module;
        if (!status.problem && status.version.isNull() && isCudnnMain(platform, module.name)) {
            findings.append({Code::Unconfirmed,
                             Severity::Info,
                             Tr::tr("The version of the cuDNN that %1 loads is unknown.").arg(who),
                             Tr::tr("Test the GPU to find out."),
                             {module.path},
                             module.name});
        }
    }
    if (platform.isWindows() && subject.python.kind == Python::Kind::Conda &&
        !anyOf(libraries, std::mem_fn(&LibraryStatus::isError))) {
        const auto unactivated = checkLibraries(inventory, catalog, subject, Activation::NotActivated);
        if (const LibraryStatus* lost = findIf(unactivated, std::mem_fn(&LibraryStatus::isError))) {
            findings.append({Code::LibraryNotOnPath,
                             Severity::Warning,
                             Tr::tr("%1 finds its libraries only while its conda environment is activated.").arg(who),
                             Tr::tr("Run \"conda activate\" first, or choose the conda environment in your editor."),
                             {lost->goodCopy.isEmpty() ? lost->module.name : lost->goodCopy},
                             lost->module.name});
        }
    }
    for (Finding& finding : findings)
        finding.python = subject.python.executable;
    return findings;
}

QList<LibraryStatus> allLibraries(const Diagnosis& diagnosis)
{
    QList<LibraryStatus> libraries;
    for (const EnvironmentReport& environment : diagnosis.environments) {
        for (const FrameworkReport& report : environment.frameworks)
            libraries += report.libraries;
    }
    return libraries;
}

QList<Finding> variableFindings(const Inventory& inventory, const QList<LibraryStatus>& libraries)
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
            findings.append({Code::PathMalformed,
                             hidesLibrary ? Severity::Error : Severity::Warning,
                             Tr::tr("A CUDA entry on PATH is mistyped, so Windows ignores it."),
                             Tr::tr("\"Fix my PATH\" corrects it."),
                             {Tr::tr("It is [%1], and should be [%2].").arg(issue.entry, issue.mended.join(u';'))}});
        }
    }
    if (const auto issue = findCudaPathIssue(inventory)) {
        findings.append(
            {Code::BadCudaPath,
             Severity::Warning,
             Tr::tr("The variable CUDA_PATH does not name a CUDA toolkit's folder."),
             issue->corrected.isEmpty() ? Tr::tr("Remove the variable.") : Tr::tr("\"Fix my PATH\" corrects it."),
             {"CUDA_PATH=" + issue->value}});
    }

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
             Tr::tr("Close all terminals, editors and Jupyter servers, and open them again."),
             {platform.parent(unseen->module.path)}});
    }
    for (const QString& entry : platform.unique(saved)) {
        if (const Folder* folder = inventory.folder(entry); folder && folder->state == FolderState::Unreadable) {
            findings.append({Code::FolderUnreadable,
                             Severity::Warning,
                             Tr::tr("The folder %1 is searched, but cannot be read.").arg(entry),
                             Tr::tr("Libraries in it were not checked. Look at its permissions."),
                             {entry}});
        }
    }
    return findings;
}

} // namespace

QString verdictName(Verdict verdict)
{
    return QStringList{"ready", "unknown", "fixable", "blocked"}[int(verdict)];
}

QString verdictText(Verdict verdict)
{
    return QStringList{Tr::tr("Ready"), Tr::tr("Not sure"), Tr::tr("Can be repaired"),
                       Tr::tr("Needs your help")}[int(verdict)];
}

bool Diagnosis::has(Verdict verdict) const
{
    return anyOf(environments, [&](const EnvironmentReport& environment) {
        return anyOf(environment.frameworks, [&](const FrameworkReport& report) { return report.verdict == verdict; });
    });
}

QString Diagnosis::headline() const
{
    if (!hasErrors() && has(Verdict::Ready) && !has(Verdict::Unknown))
        return Tr::tr("Everything is in place for your GPU.");
    return findings.isEmpty() ? QString() : findings.first().summary;
}

FrameworkReport assess(const Inventory& inventory, const Catalog& catalog, Subject subject)
{
    const Platform platform = inventory.platform;
    FrameworkReport report{subject.framework, Verdict::Ready, checkLibraries(inventory, catalog, subject)};
    const auto lower = [&](Verdict verdict) { report.verdict = std::max(report.verdict, verdict); };

    const auto machine = checkCardAndDriver(inventory);
    if (machine)
        lower(machine->severity == Severity::Error ? Verdict::Blocked : Verdict::Unknown);
    if (checkVisibleDevices(inventory))
        lower(platform.isWindows() ? Verdict::Fixable : Verdict::Blocked);
    if (makesLibrariesMoot(machine))
        return report;

    const auto build = checkBuild(inventory, catalog, subject);
    if (build) {
        report.findings.append(*build);
        lower(Verdict::Blocked);
    }
    if (makesLibrariesMoot(build))
        return report;

    for (const LibraryStatus& status : std::as_const(report.libraries)) {
        if (status.isError())
            lower(LibraryName::parse(platform, status.module.name) ? Verdict::Fixable : Verdict::Blocked);
        if (status.problem && !(machine && status.problem == Code::DriverMissing))
            report.findings.append(describeProblem(inventory, status, subject));
    }
    for (const Finding& caveat : caveats(inventory, catalog, subject, report.libraries)) {
        report.findings.append(caveat);
        lower(caveat.code == Code::Unconfirmed ? Verdict::Unknown : Verdict::Ready);
    }
    return report;
}

Diagnosis diagnose(const Inventory& inventory, const Catalog& catalog)
{
    Diagnosis diagnosis;
    for (const auto& finding : {checkCardAndDriver(inventory), checkVisibleDevices(inventory)}) {
        if (finding)
            diagnosis.findings.append(*finding);
    }
    bool anyFramework = false;
    for (const Python& python : inventory.pythons) {
        if (!python.selected)
            continue;
        EnvironmentReport environment{python};
        for (const Framework& framework : python.frameworks) {
            environment.frameworks.append(assess(inventory, catalog, {python, framework}));
            diagnosis.findings += environment.frameworks.last().findings;
            anyFramework = true;
        }
        diagnosis.environments.append(environment);
    }
    if (!anyFramework) {
        diagnosis.findings.append(
            {Code::NoFramework, Severity::Info, Tr::tr("No Python with TensorFlow was found."),
             Tr::tr("If you have one, add its python program: \"Add a Python\" in the wizard, or --python.")});
    }
    diagnosis.findings += variableFindings(inventory, allLibraries(diagnosis));
    std::ranges::stable_sort(diagnosis.findings, {}, [](const Finding& f) { return std::pair(f.severity, f.code); });
    return diagnosis;
}

} // namespace gpuready
