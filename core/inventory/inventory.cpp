#include "inventory/inventory.h"

namespace gpuready {

QMap<QString, QString> Inventory::variablesOf(const Program& program, Activation activation) const
{
    QMap<QString, QString> values = variables.compose(platform);
    if (activation == Activation::Activated)
        program.activate(values);
    return values;
}

const Folder* Inventory::folder(const QString& path) const
{
    const auto found = folders.find(platform.key(path));
    return found == folders.end() ? nullptr : &*found;
}

const LibraryFile* Inventory::file(const QString& path) const
{
    const Folder* parent = folder(platform.parent(path));
    if (!parent)
        return nullptr;
    const auto found = parent->files.find(platform.key(platform.fileName(path)));
    return found == parent->files.end() ? nullptr : &*found;
}

bool Inventory::exists(const QString& filePath) const
{
    const Folder* parent = folder(platform.parent(filePath));
    return parent && parent->names.contains(platform.key(platform.fileName(filePath)));
}

QList<const LibraryFile*> Inventory::copiesOf(const QString& name) const
{
    const QString key = platform.key(name);
    QList<const LibraryFile*> copies;
    for (const Folder& candidate : folders) {
        if (const auto found = candidate.files.find(key); found != candidate.files.end())
            copies.append(&*found);
    }
    return copies;
}

void Inventory::put(const LibraryFile& file, Folder::Role roleOfNewFolder)
{
    const QString path = platform.parent(file.path);
    Folder& parent = folders[platform.key(path)];
    if (parent.path.isEmpty())
        parent = {.path = path, .role = roleOfNewFolder};
    parent.state = FolderState::Listed;
    const QString name = platform.key(platform.fileName(file.path));
    parent.names.insert(name);
    parent.files.insert(name, file);
}

} // namespace gpuready
