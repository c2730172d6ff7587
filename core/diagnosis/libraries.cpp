#include "diagnosis/libraries.h"

#include "base/lists.h"
#include "base/tr.h"

namespace gpuready {
namespace {

/// A cuDNN part seldom tells its version, but the main file beside it may.
Version versionOf(const Inventory& inventory, const LibraryFile& file, const LibraryName& name)
{
    if (!file.version.isNull() || name.part.isEmpty())
        return file.version;
    const Platform platform = inventory.platform;
    const QString mainName = LibraryName{name.component, {}, name.suffix}.fileName(platform);
    const LibraryFile* main = inventory.file(platform.join(platform.parent(file.path), mainName));
    return main ? main->version : Version();
}

/// Prefers a copy that is searched.
QString findGoodCopy(const Inventory& inventory, const Module& module, Subject subject, bool& searched)
{
    const Platform platform = inventory.platform;
    QString found;
    for (const LibraryFile* copy : inventory.copiesOf(module.name)) {
        const QString folder = platform.parent(copy->path);
        if (platform.same(copy->path, module.path) || findFault(platform, *copy, module.name, subject))
            continue;
        searched = anyOf(module.searched, [&](const QString& entry) { return platform.same(entry, folder); });
        if (searched)
            return copy->path;
        if (found.isEmpty() && inventory.folder(folder)->role != Folder::Role::Source)
            found = copy->path;
    }
    return found;
}

LibraryStatus checkLibrary(const Inventory& inventory, const Module& module, Subject subject)
{
    const Platform platform = inventory.platform;
    LibraryStatus status{module};
    const LibraryFile* file = inventory.file(module.path.isEmpty() ? module.skipped : module.path);
    if (const auto name = LibraryName::parse(platform, module.name); name && file && !module.path.isEmpty())
        status.version = versionOf(inventory, *file, *name);
    const auto fault = file ? findFault(platform, *file, module.name, subject) : std::nullopt;
    if (!module.path.isEmpty() && !fault)
        return status;

    bool goodCopyIsSearched = false;
    status.goodCopy = findGoodCopy(inventory, module, subject, goodCopyIsSearched);
    if (fault) {
        status.problem = goodCopyIsSearched ? Code::LibraryShadowed : fault->code;
        status.reason = fault->reason;
    } else if (isDriverLibrary(module.name)) {
        status.problem = Code::DriverMissing;
    } else if (isMsvcRuntime(module.name)) {
        status.problem = Code::MsvcRuntimeMissing;
    } else {
        status.problem = status.goodCopy.isEmpty() ? Code::LibraryMissing : Code::LibraryNotOnPath;
    }
    return status;
}

void markMixedCudnn(Platform platform, QList<LibraryStatus>& statuses)
{
    const LibraryStatus* main =
        findIf(statuses, [&](const auto& status) { return isCudnnMain(platform, status.module.name); });
    for (LibraryStatus& status : statuses) {
        const auto name = LibraryName::parse(platform, status.module.name);
        if (!main || !name || !name->isCudnn() || status.problem || status.version.isNull() || main->version.isNull() ||
            status.version == main->version)
            continue;
        status.problem = Code::CudnnVersionMismatch;
        status.reason =
            Tr::tr("%1 belongs to cuDNN %2, but %3 to cuDNN %4.")
                .arg(status.module.path, status.version.toString(), main->module.path, main->version.toString());
    }
}

QString missingAdvice(const Inventory& inventory, const QString& name)
{
    const Platform platform = inventory.platform;
    const auto library = LibraryName::parse(platform, name);
    if (!library)
        return Tr::tr("This file is not part of CUDA. Reinstall the framework in this environment.");
    const bool archiveAtHand = library->isCudnn() && anyOf(inventory.archives, [&](const QString& archive) {
                                   return platform.fileName(archive).startsWith("cudnn", Qt::CaseInsensitive);
                               });
    return archiveAtHand
               ? Tr::tr("There is a cuDNN archive in Downloads. If it fits, the repair uses it.")
               : Tr::tr(
                     "The repair downloads the matching files, or copies them from a folder or archive that you have.");
}

QStringList evidenceFor(const Inventory& inventory, const LibraryStatus& status, Subject subject)
{
    const Module& module = status.module;
    const QString asker = module.neededBy.isEmpty() ? subject.framework.label() : module.neededBy;
    QStringList evidence{module.atImport ? Tr::tr("%1 needs %2, so the import fails.").arg(asker, module.name)
                                         : Tr::tr("%1 loads %2 to use the GPU.").arg(asker, module.name)};
    if (!status.reason.isEmpty())
        evidence.append(status.reason);
    if (!status.goodCopy.isEmpty())
        evidence.append(Tr::tr("A fitting copy is at %1").arg(status.goodCopy));
    for (const LibraryFile* copy :
         module.path.isEmpty() ? inventory.copiesOf(module.name) : QList<const LibraryFile*>()) {
        if (const auto fault = findFault(inventory.platform, *copy, module.name, subject))
            evidence.append(fault->reason);
    }
    if (module.path.isEmpty() && subject.python.packaged)
        evidence.append(Tr::tr("Python from the Microsoft Store does not search PATH."));
    if (module.path.isEmpty())
        evidence.append(Tr::tr("Searched: %1").arg("\n    " + module.searched.join("\n    ")));
    evidence.removeDuplicates();
    return evidence;
}

} // namespace

QList<LibraryStatus> checkLibraries(const Inventory& inventory, const Catalog& catalog, Subject subject,
                                    Activation activation)
{
    QList<LibraryStatus> statuses;
    for (const Module& module : predictLoads(inventory, catalog, subject.python, subject.framework, activation)) {
        // The card, and with it the driver's library, is on another machine.
        if (inventory.gpu.source == "assumed" && isDriverLibrary(module.name))
            continue;
        const LibraryStatus status = checkLibrary(inventory, module, subject);
        if (status.problem || LibraryName::parse(inventory.platform, module.name))
            statuses.append(status);
    }
    markMixedCudnn(inventory.platform, statuses);
    return statuses;
}

Finding describeProblem(const Inventory& inventory, const LibraryStatus& status, Subject subject)
{
    const QString& name = status.module.name;
    const auto library = LibraryName::parse(inventory.platform, name);
    //: %1 is a library's title, %2 its file name
    const QString what = library ? Tr::tr("%1 (%2)").arg(library->title(), name) : name;
    const QString who = subject.framework.label();
    Finding finding{status.problem.value(), status.isError() ? Severity::Error : Severity::Warning};
    finding.advice =
        Tr::tr("The repair makes a fitting copy the one that loads, and keeps a backup of any file it replaces.");

    switch (finding.code) {
    case Code::DriverMissing:
        finding.summary = Tr::tr("%1 cannot find the graphics driver's %2.").arg(who, name);
        finding.advice = Tr::tr("Reinstall the NVIDIA driver: https://www.nvidia.com/drivers");
        break;
    case Code::MsvcRuntimeMissing:
        finding.summary = Tr::tr("%1 needs Microsoft's Visual C++ runtime (%2).").arg(who, name);
        finding.advice = Tr::tr("Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe");
        break;
    case Code::LibraryNotOnPath:
        finding.summary =
            Tr::tr("%1 cannot find %2: it is on this computer, but in a folder that is not searched.").arg(who, what);
        finding.advice = Tr::tr("You already have it, so nothing needs downloading.");
        break;
    case Code::LibraryShadowed:
        finding.summary = Tr::tr("%1 loads a bad copy of %2, which hides your good one.").arg(who, what);
        finding.advice = Tr::tr("You already have it, so nothing needs downloading.");
        break;
    case Code::CudnnVersionMismatch:
        finding.summary = Tr::tr("%1 needs %2 for CUDA %3, but finds a different one.")
                              .arg(who, wantedCudnn(subject.framework), subject.framework.cuda.toString());
        break;
    case Code::LibraryWrongContents:
        finding.summary = Tr::tr("The %1 that %2 finds is another file, renamed. Renaming never works.").arg(name, who);
        break;
    case Code::LibraryDamaged:
        finding.summary = Tr::tr("The %1 that %2 finds is damaged.").arg(name, who);
        break;
    case Code::WrongArchitecture:
        finding.summary = Tr::tr("The %1 that %2 finds is made for another kind of computer.").arg(name, who);
        break;
    default:
        finding.summary = status.module.optional ? Tr::tr("This cuDNN may need %1, which cannot be found.").arg(name)
                                                 : Tr::tr("%1 cannot find %2.").arg(who, what);
        finding.advice = status.module.optional
                             ? Tr::tr("Test the GPU: if the convolution runs, this file is not needed.")
                             : missingAdvice(inventory, name);
    }
    finding.evidence = evidenceFor(inventory, status, subject);
    finding.library = name;
    finding.python = subject.python.executable;
    return finding;
}

} // namespace gpuready
