#pragma once

#include "inventory/inventory.h"

namespace gpuready {

enum class Activation { Activated, NotActivated };

/// The folders in which one Python's process looks for a library, in order.
/// The current folder is left out: it differs from run to run.
class SearchOrder {
public:
    /// What a search inherits from the load that began it.
    struct Context {
        enum class Mode { Standard, Altered, Safe };

        /// Windows: the mode of the top-level load, and the folder of the file that it named.
        Mode mode = Mode::Standard;
        QString folder;
        /// Linux: the RPATH of the requester and of all that loaded it, and the requester's own RUNPATH.
        QStringList rpath;
        QStringList runpath;
    };

    SearchOrder(const Inventory& inventory, const Python& python, Activation activation);

    Context forExtension(const QString& path, const Context& program) const;
    Context forHookFile(const QString& path, const Context& program) const;
    /// The context in which `file`, itself loaded in `outer`, has its imports searched.
    Context inside(const LibraryFile& file, Context outer) const;

    QStringList folders(const QString& name, const Context& context) const;

private:
    QStringList windowsFolders(const Context& context) const;
    QStringList linuxFolders(const QString& name, const Context& context) const;

    const Inventory& m_inventory;
    const Python& m_python;
    QStringList m_searchPath;
};

} // namespace gpuready
