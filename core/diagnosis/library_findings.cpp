#include "diagnosis/libraries.h"

#include "base/lists.h"
#include "diagnosis/hardware.h"
#include "diagnosis/remedies/update_driver.h"
#include "wording/libraries.h"
#include "wording/remedies.h"

namespace gpuready {
namespace {

QString runtimeAdvice(const Module& module, Subject subject)
{
    const Platform platform = subject.platform();
    if (module.path.isEmpty() || platform.same(platform.parent(module.path), subject.machine.systemFolders.value(0)))
        return say::installMsvcRuntime();
    if (subject.program.bringsLibraries() && platform.contains(subject.program.prefix, module.path))
        return say::run("conda install -c conda-forge \"vc14_runtime>=14.40\"");
    return say::replaceMsvcRuntime(platform.parent(module.path));
}

QString adviceFor(const LibraryStatus& status, Subject subject)
{
    const Platform platform = subject.platform();
    const Module& module = status.module;
    if (status.problem == Code::DriverMissing)
        return updateDriver(subject.machine).advice;
    if (status.problem == Code::MsvcRuntimeMissing)
        return runtimeAdvice(module, subject);
    if (status.isTolerable)
        return say::testAndLeave();
    if (module.optional)
        return say::testOptionalFile();
    if (module.name == "libstdc++.so.6")
        return say::updateLibstdcxx();
    if (!status.isReplaceable(platform))
        return say::reinstallItsPackage(subject.framework.title);
    if (status.problem == Code::LibraryNotOnPath && !status.pathCanHelp)
        return say::haveItButPathCannotHelp(platform.searchVariable());
    if (status.problem == Code::LibraryNotOnPath || status.problem == Code::LibraryShadowed)
        return say::haveItAlready();
    if (status.problem != Code::LibraryMissing)
        return say::repairReplaces();
    if (isDriverLibrary(module.soname))
        return say::repairLinksDriver();
    const bool archiveAtHand =
        module.name.contains("cudnn") && anyOf(subject.machine.archives, [&](const QString& archive) {
            return platform.fileName(archive).startsWith("cudnn", Qt::CaseInsensitive);
        });
    return archiveAtHand ? say::archiveInDownloads() : say::repairDownloads();
}

QString summaryFor(const LibraryStatus& status, Subject subject)
{
    const Module& module = status.module;
    const QString& name = module.name;
    const auto library = LibraryName::parse(subject.platform(), module.soname);
    const QString what = library ? say::libraryWithFile(library->title(), name) : name;
    const QString who = subject.framework.label();
    const LibraryFile* file = subject.machine.file(module.path);
    switch (status.problem.value()) {
    case Code::DriverMissing:
        return say::driverFileMissing(who, name);
    case Code::MsvcRuntimeMissing:
        return (file ? say::msvcRuntimeTooOld : say::msvcRuntimeMissing)(who, name);
    case Code::LibraryNotOnPath:
        if (subject.machine.folder(subject.platform().parent(status.goodCopy))->role == Folder::Role::Downloads)
            return say::libraryInDownloads(who, what);
        return say::libraryNotSearched(who, what);
    case Code::LibraryShadowed:
        return say::libraryShadowed(who, what);
    case Code::CudnnVersionMismatch:
        return say::cudnnMismatch(who, wantedCudnn(subject.framework), subject.framework.cuda);
    case Code::LibraryVersionMismatch:
        return say::libraryVersionMismatch(who, what);
    case Code::LibraryWrongContents:
        if (status.isTolerable)
            return say::renamedButWorks(name, who);
        return (file && subject.platform().same(file->binary.ownName, name) ? say::libraryLacksFunction
                                                                            : say::renamedAndUnfit)(name, who);
    case Code::LibraryDamaged:
        return say::libraryDamaged(name, who);
    case Code::WrongArchitecture:
        return say::libraryForOtherComputer(name, who);
    default:
        return (module.optional ? say::optionalLibraryMissing : say::libraryMissing)(who, what);
    }
}

/// The entry of the search path that was meant to lead to the good copy, or an empty string.
QString nearMissOf(const LibraryStatus& status, Subject subject)
{
    const Platform platform = subject.platform();
    const QString folder = platform.parent(status.goodCopy);
    const SearchStep* miss = findIf(status.module.searched, [&](const SearchStep& step) {
        const bool isSaved =
            step.reason == SearchStep::Reason::UserPath || step.reason == SearchStep::Reason::SystemPath;
        return isSaved && (platform.same(step.folder, platform.parent(folder)) ||
                           platform.same(platform.parent(step.folder), folder));
    });
    return miss && status.problem == Code::LibraryNotOnPath ? miss->folder : QString();
}

QStringList evidenceFor(const LibraryStatus& status, Subject subject)
{
    const Module& module = status.module;
    const QString asker = module.neededBy.isEmpty() ? subject.framework.label() : module.neededBy;
    QStringList evidence{module.atImport ? say::neededAtImport(asker, module.name)
                                         : say::neededForGpu(asker, module.name)};
    if (!status.reason.isEmpty())
        evidence.append(status.reason);
    if (!status.goodCopy.isEmpty())
        evidence.append(say::fittingCopyAt(status.goodCopy));
    if (const QString entry = nearMissOf(status, subject); !entry.isEmpty())
        evidence.append(say::missesByOneLevel(subject.platform().searchVariable(), entry));
    if (!module.path.isEmpty())
        return evidence;

    for (const LibraryFile* copy : subject.machine.copiesOf(module.name)) {
        if (const auto fault = findFault(*copy, module, subject))
            evidence.append(fault->reason);
    }
    if (subject.program.packaged)
        evidence.append(say::storePythonIgnoresPath());
    QString searched;
    for (const SearchStep& step : module.searched)
        searched += "\n    " + step.folder;
    evidence.append(say::searched(searched));
    evidence.removeDuplicates();
    return evidence;
}

} // namespace

Finding describeProblem(const LibraryStatus& status, Subject subject)
{
    Remedy remedy = adviceFor(status, subject);
    remedy.addsLibraries = status.isReplaceable(subject.platform());
    return {status.problem.value(),       status.isError() ? Severity::Error : Severity::Warning,
            summaryFor(status, subject),  remedy,
            evidenceFor(status, subject), status.module.name};
}

} // namespace gpuready
