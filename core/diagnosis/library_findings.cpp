#include "diagnosis/libraries.h"

#include "base/lists.h"
#include "base/tr.h"
#include "diagnosis/hardware.h"
#include "diagnosis/remedies/update_driver.h"

namespace gpuready {
namespace {

QString runtimeAdvice(const Module& module, Subject subject)
{
    const Platform platform = subject.platform();
    if (module.path.isEmpty() || platform.same(platform.parent(module.path), subject.machine.systemFolders.value(0)))
        return Tr::tr("Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe");
    if (subject.program.bringsLibraries() && platform.contains(subject.program.prefix, module.path))
        return Tr::tr("Run: %1").arg("conda install -c conda-forge \"vc14_runtime>=14.40\"");
    return Tr::
        tr("Move the old copy out of %1, and install the runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe")
            .arg(platform.parent(module.path));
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
        return Tr::tr("Test the GPU: if that works, you can leave the file as it is.");
    if (module.optional)
        return Tr::tr("Test the GPU: if the convolution runs, most programs do not need this file.");
    if (module.name == "libstdc++.so.6")
        return Tr::tr(
            "Update the C++ library: with conda, libstdcxx-ng. Or take the old copy's folder off LD_LIBRARY_PATH.");
    if (!status.isReplaceable(platform))
        return Tr::tr("This file comes with %1 or a package that it needs. Reinstall it in this environment.")
            .arg(subject.framework.title);
    if (status.problem == Code::LibraryNotOnPath && !status.pathCanHelp)
        return Tr::
            tr("You already have it, so nothing needs downloading. Changing %1 is not enough: the repair puts it in place.")
                .arg(platform.searchVariable());
    if (status.problem == Code::LibraryNotOnPath || status.problem == Code::LibraryShadowed)
        return Tr::tr("You already have it, so nothing needs downloading.");
    if (status.problem != Code::LibraryMissing)
        return Tr::tr(
            "The repair makes a fitting copy the one that loads, and keeps a backup of any file it replaces.");
    if (isDriverLibrary(module.soname))
        return Tr::tr("The driver is in order. The repair adds a link with this name to it.");
    const bool archiveAtHand =
        module.name.contains("cudnn") && anyOf(subject.machine.archives, [&](const QString& archive) {
            return platform.fileName(archive).startsWith("cudnn", Qt::CaseInsensitive);
        });
    return archiveAtHand
               ? Tr::tr("There is a cuDNN archive in Downloads. If it fits, the repair uses it.")
               : Tr::tr(
                     "The repair downloads the matching files, or copies them from a folder or archive that you have.");
}

QString summaryFor(const LibraryStatus& status, Subject subject)
{
    const Module& module = status.module;
    const QString& name = module.name;
    const auto library = LibraryName::parse(subject.platform(), module.soname);
    //: %1 is a library's title, %2 its file name
    const QString what = library ? Tr::tr("%1 (%2)").arg(library->title(), name) : name;
    const QString who = subject.framework.label();
    const LibraryFile* file = subject.machine.file(module.path);
    switch (status.problem.value()) {
    case Code::DriverMissing:
        return Tr::tr("%1 cannot find the graphics driver's %2.").arg(who, name);
    case Code::MsvcRuntimeMissing:
        return (file ? Tr::tr("%1 needs a newer Visual C++ runtime (%2).")
                     : Tr::tr("%1 needs Microsoft's Visual C++ runtime (%2)."))
            .arg(who, name);
    case Code::LibraryNotOnPath:
        if (subject.machine.folder(subject.platform().parent(status.goodCopy))->role == Folder::Role::Downloads)
            return Tr::tr("%1 cannot find %2: it is still in Downloads or a temporary folder.").arg(who, what);
        return Tr::tr("%1 cannot find %2: it is on this computer, but in a folder that is not searched.")
            .arg(who, what);
    case Code::LibraryShadowed:
        return Tr::tr("%1 loads a bad copy of %2, which hides your good one.").arg(who, what);
    case Code::CudnnVersionMismatch:
        return Tr::tr("%1 needs %2 for CUDA %3, but finds a different one.")
            .arg(who, wantedCudnn(subject.framework), subject.framework.cuda.toString());
    case Code::LibraryVersionMismatch:
        return Tr::tr("%1 finds the wrong version of %2.").arg(who, what);
    case Code::LibraryWrongContents:
        if (status.isTolerable)
            return Tr::tr("The %1 that %2 finds is another file, renamed. This one is known to work.").arg(name, who);
        return (file && subject.platform().same(file->binary.ownName, name)
                    ? Tr::tr("The %1 that %2 finds lacks a function: it belongs to another version.")
                    : Tr::tr("The %1 that %2 finds is another file, renamed. That does not make it fit."))
            .arg(name, who);
    case Code::LibraryDamaged:
        return Tr::tr("The %1 that %2 finds is damaged.").arg(name, who);
    case Code::WrongArchitecture:
        return Tr::tr("The %1 that %2 finds is made for another kind of computer.").arg(name, who);
    default:
        return (module.optional ? Tr::tr("%1 may need %2, which cannot be found.") : Tr::tr("%1 cannot find %2."))
            .arg(who, what);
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
    QStringList evidence{module.atImport ? Tr::tr("%1 needs %2, so the import fails.").arg(asker, module.name)
                                         : Tr::tr("%1 loads %2 to use the GPU.").arg(asker, module.name)};
    if (!status.reason.isEmpty())
        evidence.append(status.reason);
    if (!status.goodCopy.isEmpty())
        evidence.append(Tr::tr("A fitting copy is at %1").arg(status.goodCopy));
    if (const QString entry = nearMissOf(status, subject); !entry.isEmpty())
        evidence.append(Tr::tr("%1 has %2, which misses that folder by one level.")
                            .arg(subject.platform().searchVariable(), entry));
    if (!module.path.isEmpty())
        return evidence;

    for (const LibraryFile* copy : subject.machine.copiesOf(module.name)) {
        if (const auto fault = findFault(*copy, module, subject))
            evidence.append(fault->reason);
    }
    if (subject.program.packaged)
        evidence.append(Tr::tr("Python from the Microsoft Store does not search PATH."));
    QString searched;
    for (const SearchStep& step : module.searched)
        searched += "\n    " + step.folder;
    evidence.append(Tr::tr("Searched: %1").arg(searched));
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
