#pragma once

#include "catalog/catalog.h"
#include "host/host.h"
#include "inventory/inventory.h"

namespace gpuready {

/// Lists folders into an Inventory, each once, and reads the CUDA and cuDNN files in them.
class FolderScanner {
public:
    struct Limits {
        int depth;
        int folders;
    };

    FolderScanner(Host& host, const Catalog& catalog, Inventory& inventory);

    /// Folders below `root` get this role, unless an earlier call claims them.
    void claim(const QString& root, Folder::Role role);

    /// Records the folder, also when it is absent or unreadable.
    void add(const QString& path);
    /// Records the folders below `root` that hold CUDA or cuDNN files. Returns the archives that it passed.
    QStringList explore(const QString& root, Limits limits);
    /// Reads a file that is not CUDA's, so that its imports are followed too.
    void addBinary(const QString& path);
    /// The same for this name in every folder, also those that are added later.
    void addCopiesOf(const QString& name);

private:
    void record(const QString& path, const Listing& listing);
    Folder::Role roleOf(const QString& path) const;
    bool isBrokenLink(const QString& path) const;
    LibraryFile inspect(const QString& path) const;
    QStringList companionsOf(const QString& folder) const;
    void labelCudnn(Folder& folder) const;

    Files& m_files;
    Platform m_platform;
    Inventory& m_inventory;
    QStringList m_bundledFolders;
    /// By the key of each root: its place among the claims, and its role.
    QHash<QString, std::pair<qsizetype, Folder::Role>> m_claims;
    QHash<QString, QString> m_followedNames;
};

} // namespace gpuready
