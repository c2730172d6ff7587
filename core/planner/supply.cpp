#include "planner/supply.h"

#include "base/lists.h"

namespace gpuready {
namespace {

/// Some names, such as curand64_10.dll, serve several CUDA majors. The runtime beside the file tells which.
bool belongsToOtherCuda(const Catalog& catalog, const Folder& folder, const Version& cuda)
{
    const Platform platform = catalog.platform();
    const bool hasRuntime = anyOf(folder.files.keys(), [&](const QString& name) {
        return name.contains("cudart") && !catalog.cudaOfLibrary(name).isNull();
    });
    return hasRuntime && catalog.cudaRelease(cuda) &&
           !folder.files.contains(platform.key(catalog.fileName("cudart", cuda)));
}

bool downloadSuits(const Download& download, Subject subject)
{
    const Catalog& catalog = subject.catalog;
    const Version& cuda = subject.framework.cuda;
    if (download.cuda.isNull())
        return true;
    if (download.provides.contains("cudnn"))
        return cuda.majorVersion() >= 11 || majorMinor(download.cuda) == cuda;
    // Of one major, the libraries that have code for the card.
    const Version newestOfMajor = catalog.newestCapability({cuda.majorVersion(), 99});
    const bool knowsCards = allOf(subject.machine.gpu.cards, [&](const Card& card) {
        return std::min(card.capability.majorVersion(), newestOfMajor.majorVersion()) <=
               catalog.newestCapability(download.cuda).majorVersion();
    });
    return catalog.interchangeable(download.cuda, cuda) && atLeast(download.cuda, cuda) &&
           (knowsCards || cuda.majorVersion() < 12);
}

/// For a CUDA newer than the catalog the component's own major makes the name, as it has since CUDA 11.
QString predictedName(const Catalog& catalog, const Download& download, const QString& component)
{
    const Platform platform = catalog.platform();
    if (component == "zlibwapi")
        return "zlibwapi.dll";
    if (catalog.cudaRelease(download.cuda))
        return catalog.fileName(component, download.cuda);
    const QString major = QString::number(download.version.majorVersion());
    const bool hasLongSuffix = platform.isWindows() && (component == "nvrtc" || component == "nvJitLink");
    return LibraryName{component, {}, hasLongSuffix ? major + "0_0" : major}.fileName(platform);
}

QList<LibraryFile> wholeCudnn(const Folder& folder, const LibraryName& wanted, const Module& module, Subject subject)
{
    const Catalog& catalog = subject.catalog;
    const Platform platform = catalog.platform();
    QList<LibraryFile> files;
    for (auto it = folder.files.begin(); it != folder.files.end(); ++it) {
        const auto name = LibraryName::parse(platform, it.key());
        if (!name || !name->isCudnn() || name->suffix != wanted.suffix)
            continue;
        // What the present parts take from a part does not matter, since all are replaced.
        if (findFault(*it, name->isCudnnMain() && wanted.isCudnnMain() ? module : Module{it.key()}, subject))
            return {};
        const auto differs = [&](const LibraryFile& other) {
            return (!it->version.isNull() && !other.version.isNull() && it->version != other.version) ||
                   it->labelledVersion != other.labelledVersion;
        };
        if (anyOf(files, differs))
            return {};
        files.append(*it);
    }
    const QStringList needed =
        catalog.cudnnParts(parseVersion(wanted.suffix).majorVersion(), subject.framework.unusedCudnnParts)
        << wanted.fileName(platform) << LibraryName{"cudnn", {}, wanted.suffix}.fileName(platform);
    const bool whole = allOf(needed, [&](const QString& name) { return folder.files.contains(platform.key(name)); });
    return whole ? files : QList<LibraryFile>();
}

} // namespace

QList<Supply> folderSupplies(const Inventory& inventory)
{
    QList<Supply> supplies;
    for (const Folder& folder : inventory.folders) {
        if (folder.holdsCudaLibrary(inventory.platform))
            supplies.append(
                {folder.role == Folder::Role::Source ? Supply::Rank::Source : Supply::Rank::Machine, folder});
    }
    // A folder that can be pointed at saves a copy.
    std::stable_partition(supplies.begin(), supplies.end(),
                          [](const Supply& supply) { return supply.folder.isDependable(); });
    return supplies;
}

Supply downloadSupply(const Catalog& catalog, const Archive& archive)
{
    const Platform platform = catalog.platform();
    const Download& download = archive.download.value();
    Supply supply{archive.cached ? Supply::Rank::Cache : Supply::Rank::Network,
                  {archive.path, FolderState::Listed, Folder::Role::Source},
                  archive};
    for (const QString& component : download.provides) {
        const bool isCudnn = component == "cudnn";
        QStringList names{predictedName(catalog, download, component)};
        if (isCudnn) {
            const int major = download.version.majorVersion();
            names = catalog.cudnnParts(major) << catalog.laterCudnnParts(download.version)
                                              << LibraryName{component, {}, QString::number(major)}.fileName(platform);
        }
        if (component == "nvrtc")
            names.append(nvrtcBuiltinsName(platform, download.version));
        names.removeAll(QString());
        for (const QString& name : std::as_const(names)) {
            const BinaryInfo binary{
                .architecture = "x86_64", .ownName = name, .imports = catalog.dependencies(component, download.cuda)};
            supply.folder.files.insert(platform.key(name), {platform.join(archive.path, name), 0, binary,
                                                            download.version, isCudnn ? download.cuda : Version()});
        }
    }
    return supply;
}

QList<LibraryFile> fittingFiles(const Supply& supply, const Module& module, Subject subject)
{
    const Catalog& catalog = subject.catalog;
    const Platform platform = catalog.platform();
    const auto library = LibraryName::parse(platform, module.soname);
    const auto file = supply.folder.files.find(platform.key(module.soname));
    if (!library || file == supply.folder.files.end())
        return {};
    if (supply.archive && supply.archive->download && !downloadSuits(*supply.archive->download, subject))
        return {};
    if (library->isCudnn())
        return wholeCudnn(supply.folder, *library, module, subject);
    if (findFault(*file, module, subject) ||
        (library->component != "zlibwapi" && belongsToOtherCuda(catalog, supply.folder, subject.framework.cuda)))
        return {};
    QList<LibraryFile> files{*file};
    for (auto it = supply.folder.files.begin(); library->component == "nvrtc" && it != supply.folder.files.end();
         ++it) {
        if (it.key().contains("nvrtc-builtins") && LibraryName::parse(platform, it.key()))
            files.append(*it);
    }
    return files;
}

bool belongsTo(const Program& program, const Folder& folder, Platform platform)
{
    return folder.role == Folder::Role::Environment && program.owns(folder.path, platform);
}

QStringList pathsOf(const QList<LibraryFile>& files)
{
    QStringList paths;
    for (const LibraryFile& file : files)
        paths.append(file.path);
    return paths;
}

} // namespace gpuready
