#include "planner/supply.h"

#include "base/lists.h"

namespace gpuready {
namespace {

/// Some names, such as curand64_10.dll, serve several CUDA majors. The runtime beside the file tells which.
bool belongsToOtherCuda(const Catalog& catalog, const Folder& folder, const Version& cuda)
{
    const Platform platform = catalog.platform();
    const bool hasRuntime =
        anyOf(folder.files.keys(), [&](const QString& name) { return !catalog.cudaOfRuntime(name).isNull(); });
    return hasRuntime && catalog.cudaRelease(cuda) &&
           !folder.files.contains(platform.key(catalog.fileName("cudart", cuda)));
}

bool downloadSuits(const Catalog& catalog, const Download& download, const Version& cuda)
{
    if (download.cuda.isNull())
        return true;
    if (download.provides.contains("cudnn"))
        return cuda.majorVersion() >= 11 || majorMinor(download.cuda) == cuda;
    return catalog.interchangeable(download.cuda, cuda) && atLeast(download.cuda, cuda);
}

QList<LibraryFile> wholeCudnn(const Catalog& catalog, const Folder& folder, const LibraryName& wanted, Subject subject)
{
    const Platform platform = catalog.platform();
    QList<LibraryFile> files;
    for (auto it = folder.files.begin(); it != folder.files.end(); ++it) {
        const auto name = LibraryName::parse(platform, it.key());
        if (!name || !name->isCudnn() || name->suffix != wanted.suffix)
            continue;
        if (findFault(platform, *it, it.key(), subject))
            return {};
        files.append(*it);
    }
    const QStringList needed = catalog.cudnnParts(parseVersion(wanted.suffix).majorVersion())
                               << wanted.fileName(platform)
                               << LibraryName{"cudnn", {}, wanted.suffix}.fileName(platform);
    const bool whole = allOf(needed, [&](const QString& name) { return folder.files.contains(platform.key(name)); });
    return whole ? files : QList<LibraryFile>();
}

} // namespace

QList<Supply> folderSupplies(const Inventory& inventory)
{
    QList<Supply> supplies;
    for (const Folder& folder : inventory.folders) {
        if (!folder.files.isEmpty())
            supplies.append(
                {folder.role == Folder::Role::Source ? Supply::Rank::Source : Supply::Rank::Machine, folder});
    }
    // A folder that can be pointed at saves a copy.
    std::stable_partition(supplies.begin(), supplies.end(),
                          [](const Supply& supply) { return supply.folder.isDependable(); });
    return supplies;
}

Supply downloadSupply(const Catalog& catalog, const Package& package)
{
    const Platform platform = catalog.platform();
    const Download& download = package.download.value();
    Supply supply{package.cached ? Supply::Rank::Cache : Supply::Rank::Network,
                  {package.archive, FolderState::Listed, Folder::Role::Source},
                  package};
    for (const QString& component : download.provides) {
        const bool isCudnn = component == "cudnn";
        QStringList names{component == "zlibwapi" ? QString("zlibwapi.dll")
                                                  : catalog.fileName(component, download.cuda)};
        if (isCudnn) {
            const int major = download.version.majorVersion();
            names = catalog.cudnnParts(major) << LibraryName{component, {}, QString::number(major)}.fileName(platform);
        }
        names.removeAll(QString());
        for (const QString& name : std::as_const(names)) {
            const BinaryInfo binary{
                .architecture = "x86_64", .ownName = name, .imports = catalog.dependencies(component, download.cuda)};
            supply.folder.files.insert(platform.key(name), {platform.join(package.archive, name), 0, binary,
                                                            download.version, isCudnn ? download.cuda : Version()});
        }
    }
    return supply;
}

QList<LibraryFile> fittingFiles(const Catalog& catalog, const Supply& supply, const QString& name, Subject subject)
{
    const Platform platform = catalog.platform();
    const auto library = LibraryName::parse(platform, name);
    const auto file = supply.folder.files.find(platform.key(name));
    if (!library || file == supply.folder.files.end())
        return {};
    if (supply.package && supply.package->download &&
        !downloadSuits(catalog, *supply.package->download, subject.framework.cuda))
        return {};
    if (library->isCudnn())
        return wholeCudnn(catalog, supply.folder, *library, subject);
    if (findFault(platform, *file, name, subject) ||
        (library->component != "zlibwapi" && belongsToOtherCuda(catalog, supply.folder, subject.framework.cuda)))
        return {};
    return {*file};
}

QStringList pathsOf(const QList<LibraryFile>& files)
{
    QStringList paths;
    for (const LibraryFile& file : files)
        paths.append(file.path);
    return paths;
}

} // namespace gpuready
