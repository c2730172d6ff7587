#include "diagnosis/caveats.h"

#include "base/lists.h"
#include "base/text.h"
#include "wording/diagnosis.h"

namespace gpuready {
namespace {

QList<Finding> unknowns(Subject subject, const QList<LibraryStatus>& libraries)
{
    const QString who = subject.framework.label();
    const QString advice = say::testToFindOut();
    QList<Finding> findings;
    if (subject.framework.gpu == GpuSupport::Unknown) {
        findings.append(
            {Code::Unconfirmed, Severity::Warning, say::cudaUnknown(who), advice, {subject.framework.folder}});
    }
    for (const LibraryStatus& status : subject.framework.cudnn.isNull() ? QList<LibraryStatus>() : libraries) {
        const Module& module = status.module;
        // What a framework bundles is what it was built with.
        if (!status.problem && status.version.isNull() && !module.byPath &&
            isCudnnMain(subject.platform(), module.soname)) {
            findings.append(
                {Code::Unconfirmed, Severity::Info, say::cudnnVersionUnknown(who), advice, {module.path}, module.name});
        }
    }
    for (const LibraryStatus& status : libraries) {
        if (const LibraryFile* file = subject.machine.file(status.module.path); file && file->isInCloud) {
            findings.append({Code::Unconfirmed,
                             Severity::Warning,
                             say::onlyInCloud(status.module.name),
                             say::keepOnDevice(),
                             {file->path},
                             status.module.name});
        }
    }
    QStringList unclear = subject.program.unclearScripts;
    if (const QString name = "CONDA_DLL_SEARCH_MODIFICATION_ENABLE";
        subject.program.bringsLibraries() && subject.platform().isWindows() &&
        subject.machine.variablesOf(subject.program).value(name, "0") != "0")
        unclear.append(name);
    if (!unclear.isEmpty() && !libraries.isEmpty()) {
        findings.append({Code::Unconfirmed, Severity::Info, say::searchCannotBeFollowed(), advice, unclear});
    }
    return findings;
}

std::optional<Finding> checkWithoutActivation(Subject subject)
{

    if (!dependsOnActivation(subject.platform(), subject.program, subject.framework))
        return {};
    const auto unactivated = checkLibraries(subject, Activation::NotActivated);
    const LibraryStatus* lost = findIf(unactivated, std::mem_fn(&LibraryStatus::isError));
    if (!lost)
        return {};
    Finding finding{Code::LibraryNotOnPath,
                    Severity::Warning,
                    say::needsActivation(subject.framework.label()),
                    say::activateFirst(),
                    {lost->goodCopy.isEmpty() ? lost->module.name : lost->goodCopy},
                    lost->module.name};
    for (const PythonUser& user : subject.program.users) {
        if (!user.activates())
            finding.evidence.append(say::startsWithoutActivating(user.name));
    }
    return finding;
}

/// Intel's OpenMP ends the process when it meets a second copy of itself.
std::optional<Finding> checkOpenMp(Subject subject)
{
    const Platform platform = subject.platform();
    const Program& program = subject.program;
    const QString name = "libiomp5md.dll";
    const auto bundledBy = [&](const Framework& framework) {
        const Load* load = findIf(
            framework.loads, [&](const Load& one) { return one.name.endsWith(u'\\' + name, Qt::CaseInsensitive); });
        return load ? load->name : QString();
    };
    QStringList copies{bundledBy(subject.framework)};
    if (copies.first().isEmpty() ||
        subject.machine.variablesOf(program).value("KMP_DUPLICATE_LIB_OK").toUpper() == "TRUE")
        return {};
    // Each pair is told once.
    for (qsizetype i = 0; i < program.frameworks.size() && program.frameworks[i].name != subject.framework.name; ++i)
        copies.append(bundledBy(program.frameworks[i]));
    const Folder* ofConda = subject.machine.folder(platform.join(program.prefix, "Library/bin"));
    if (ofConda && ofConda->names.contains(name) &&
        anyOf(ofConda->names, [](const QString& file) { return file.startsWith("mkl_rt"); }))
        copies.append(platform.join(ofConda->path, name));
    copies = platform.unique(copies);
    if (copies.size() < 2)
        return {};
    return Finding{Code::DuplicateRuntime,
                   Severity::Warning,
                   say::twoOpenMps(subject.framework.label()),
                   say::separateOpenMps(),
                   copies,
                   name};
}

} // namespace

QList<Finding> findCaveats(Subject subject, const QList<LibraryStatus>& libraries)
{
    QList<Finding> findings = unknowns(subject, libraries);
    const bool worksActivated =
        subject.program.bringsLibraries() && !anyOf(libraries, std::mem_fn(&LibraryStatus::isError));
    for (const auto& finding :
         {worksActivated ? checkWithoutActivation(subject) : std::nullopt, checkOpenMp(subject)}) {
        if (finding)
            findings.append(*finding);
    }
    return findings;
}

} // namespace gpuready
