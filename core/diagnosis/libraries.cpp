#include "diagnosis/libraries.h"

#include "base/lists.h"
#include "wording/libraries.h"

namespace gpuready {
namespace {

/// A cuDNN part seldom tells its version, but the main file that came with it may.
Version versionOf(const Inventory& inventory, const LibraryFile& file, const LibraryName& name)
{
    if (!file.version.isNull() || name.part.isEmpty())
        return file.version.isNull() && !name.isCudnn() ? file.labelledVersion : file.version;
    const Platform platform = inventory.platform;
    const QString mainName = LibraryName{name.component, {}, name.suffix}.fileName(platform);
    const LibraryFile* main = inventory.file(platform.join(platform.parent(file.path), mainName));
    const bool cameWithMain = main && main->labelledVersion == file.labelledVersion && !main->version.isNull();
    return cameWithMain ? main->version : file.labelledVersion;
}

/// Prefers a copy that is searched, then one that can stay where it is.
QString findGoodCopy(const Module& module, Subject subject, bool& searched)
{
    const Platform platform = subject.platform();
    const LibraryFile* loaded = subject.machine.file(module.path);
    // Through a link such as lib64, the very file that was asked for its version shows up again without one.
    const auto isSameCudnn = [&](const LibraryFile& copy) {
        return loaded && !loaded->version.isNull() && copy.version.isNull() && copy.size == loaded->size &&
               !copy.labelledVersion.isNull() && copy.labelledVersion == loaded->labelledVersion;
    };
    QString found;
    for (const LibraryFile* copy :
         module.byPath ? QList<const LibraryFile*>() : subject.machine.copiesOf(module.name)) {
        const QString folder = platform.parent(copy->path);
        if (platform.same(copy->path, module.path) || isSameCudnn(*copy) || findFault(*copy, module, subject))
            continue;
        searched = module.searches(platform, folder);
        if (searched)
            return copy->path;
        const Folder& place = *subject.machine.folder(folder);
        const bool isBetter = found.isEmpty() ||
                              (place.isDependable() && !subject.machine.folder(platform.parent(found))->isDependable());
        if (isBetter && place.role != Folder::Role::Source)
            found = copy->path;
    }
    return found;
}

bool canPathHelp(const LibraryStatus& status, Subject subject)
{
    const Platform platform = subject.platform();
    const Folder* folder = subject.machine.folder(platform.parent(status.goodCopy));
    const auto isPathStep = [](const SearchStep& step) {
        // Windows' own folder comes just before PATH, and only in a search that goes on to PATH.
        return step.reason == SearchStep::Reason::System && !step.folder.endsWith("System32", Qt::CaseInsensitive);
    };
    return folder && folder->isDependable() && (!platform.isWindows() || anyOf(status.module.searched, isPathStep));
}

LibraryStatus checkLibrary(const Module& module, Subject subject)
{
    LibraryStatus status{module};
    const LibraryFile* file = subject.machine.file(module.path.isEmpty() ? module.skipped : module.path);
    if (const auto name = LibraryName::parse(subject.platform(), module.soname); name && file && !module.path.isEmpty())
        status.version = versionOf(subject.machine, *file, *name);
    const auto fault = file ? findFault(*file, module, subject) : std::nullopt;
    if (!module.path.isEmpty() && !fault)
        return status;

    bool goodCopyIsSearched = false;
    status.goodCopy = findGoodCopy(module, subject, goodCopyIsSearched);
    status.reason = fault ? fault->reason : QString();
    status.isTolerable = fault && fault->isTolerable;
    status.pathCanHelp = canPathHelp(status, subject);
    if (isMsvcRuntime(module.name))
        status.problem = Code::MsvcRuntimeMissing;
    else if (fault)
        status.problem = goodCopyIsSearched && !status.isTolerable ? Code::LibraryShadowed : fault->code;
    else if (isDriverLibrary(module.name))
        status.problem = Code::DriverMissing;
    else
        status.problem = status.goodCopy.isEmpty() || !isWatched(subject.platform(), module.name)
                             ? Code::LibraryMissing
                             : Code::LibraryNotOnPath;
    return status;
}

/// A main file that a framework bundles only passes calls on, so the parts then have to agree among themselves.
void markMixedCudnn(Platform platform, QList<LibraryStatus>& statuses)
{
    const auto isCompared = [&](const LibraryStatus& status) {
        const auto name = LibraryName::parse(platform, status.module.soname);
        return name && name->isCudnn() && !status.version.isNull() && !(name->isCudnnMain() && status.module.byPath);
    };
    const LibraryStatus* main = findIf(statuses, [&](const auto& status) {
        return isCompared(status) && isCudnnMain(platform, status.module.soname);
    });
    if (!main)
        main = findIf(statuses, isCompared);
    for (LibraryStatus& status : statuses) {
        if (!main || !isCompared(status) || status.problem ||
            status.version.segments().mid(0, 3) == main->version.segments().mid(0, 3))
            continue;
        status.problem = Code::CudnnVersionMismatch;
        status.reason = say::mixedCudnns(status.module.path, status.version, main->module.path, main->version);
    }
}

} // namespace

bool LibraryStatus::isReplaceable(Platform platform) const
{
    return !module.byPath && (LibraryName::parse(platform, module.soname) || module.soname != module.name);
}

QList<LibraryStatus> checkLibraries(Subject subject, Activation activation)
{
    const Inventory& machine = subject.machine;
    QList<LibraryStatus> statuses;
    for (const Module& module :
         predictLoads(machine, subject.catalog, subject.program, subject.framework, activation)) {
        // The card, and with it the driver's library, is on another machine.
        if (machine.gpu.source == GpuInfo::Source::Assumed && isDriverLibrary(module.soname))
            continue;
        const LibraryStatus status = checkLibrary(module, subject);
        if (status.problem || LibraryName::parse(machine.platform, module.soname))
            statuses.append(status);
    }
    markMixedCudnn(machine.platform, statuses);
    return statuses;
}

} // namespace gpuready
