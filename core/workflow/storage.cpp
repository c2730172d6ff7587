#include "workflow/storage.h"

#include "fixer/apply.h"
#include "host/file_tools.h"
#include "wording/files.h"

namespace gpuready {

qint64 Storage::cacheBytes() const
{
    qint64 bytes = 0;
    for (const CachedFile& file : cache)
        bytes += file.size;
    return bytes;
}

Storage describeStorage(const Workspace& workspace)
{
    Host& host = workspace.host();
    const FileTools tools(host);
    Storage storage{workspace.data().path(), host.files().freeSpace(tools.nearestExisting(workspace.data().path()))};
    for (const QString& folder : tools.subfolders(workspace.data().cache())) {
        if (folder == workspace.data().condaCache()) {
            storage.cache.append({folder, tools.sizeOf(folder, 8)});
            continue;
        }
        for (const QString& name : host.files().list(folder).files)
            storage.cache.append(
                {host.platform().join(folder, name), host.files().facts(host.platform().join(folder, name)).size});
    }
    qint64 most = storage.freeBytes + storage.freeBytes / 10;
    for (const QString& root : host.files().fixedDrives()) {
        if (const qint64 free = host.files().freeSpace(root); free > most) {
            storage.roomier = {root, free};
            most = free;
        }
    }
    return storage;
}

Status clearCache(const Workspace& workspace)
{
    if (!workspace.host().files().facts(workspace.data().cache()).exists())
        return {};
    const auto lock = workspace.lock();
    RETURN_IF_FAILED(lock);
    return workspace.host().files().removeAll(workspace.data().cache());
}

Status moveData(const Workspace& workspace, const QString& dataDir, Task& task)
{
    Host& host = workspace.host();
    const Platform platform = host.platform();
    const FileTools tools(host);
    const QString existing = tools.nearestExisting(dataDir);
    if (!host.files().facts(existing).isFolder() || !host.files().isWritable(existing))
        return badInput(say::folderNotWritable(dataDir));
    if (host.files().driveOf(existing) != Drive::Fixed)
        return badInput(say::driveComesAndGoes(dataDir));
    const auto lock = workspace.lock();
    RETURN_IF_FAILED(lock);

    const QString oldCache = workspace.data().cache();
    const QString newCache = OwnFolder::inside(platform, dataDir).cache();
    if (platform.same(host.files().resolve(oldCache), host.files().resolve(newCache)))
        return {};
    if (platform.contains(oldCache, dataDir))
        return badInput(say::folderNotWritable(dataDir));
    const Storage storage = describeStorage(workspace);
    RETURN_IF_FAILED(FileTools(host).requireSpace(dataDir, storage.cacheBytes()));
    for (const CachedFile& file : storage.cache) {
        if (!host.files().facts(file.path).isFile())
            continue;
        const QString to = newCache + file.path.mid(oldCache.size());
        task.begin(Stage::Change, say::writing(platform.fileName(to)));
        RETURN_IF_FAILED(tools.makeFolders(platform.parent(to)));
        RETURN_IF_FAILED(tools.copy(file.path, to, task));
    }
    Settings settings = workspace.settings();
    settings.dataDir = dataDir;
    RETURN_IF_FAILED(workspace.saveSettings(settings));
    return host.files().facts(oldCache).exists() ? host.files().removeAll(oldCache) : Status();
}

} // namespace gpuready
