#pragma once

#include "loader/loader.h"

namespace gpuready {

/// The system's loader in one process: it knows nothing of frameworks. Copy it to try a load.
class Process {
public:
    using Context = SearchOrder::Context;

    /// The process as it is when the program has started.
    Process(const Inventory& inventory, const Program& program, const SearchOrder& order, Scout scout);

    /// `request` has the name and says who asks; what the file imports inherits its flags.
    /// `first` and `last` are tried around the system's search, for this name alone.
    void loadByName(Module request, const Context& context, const QStringList& first = {},
                    const QStringList& last = {});
    void loadByPath(Module request, const QString& path, const Context& context);

    /// Where a request that this loaded file makes at run time is searched.
    Context runTimeContext(const QString& caller) const;
    QList<Module>& modules() { return m_modules; }
    Module* find(const QString& name);

private:
    struct Pending {
        const LibraryFile* file;
        Context context;
    };

    void search(Module& module, QList<SearchStep> steps) const;
    /// Returns the file if its imports are still to be loaded.
    const LibraryFile* add(const Module& module, bool askedByName = true);
    void loadImports(const LibraryFile* file, Context context, const Module& top);

    const Inventory* m_inventory;
    const Program* m_program;
    const SearchOrder* m_order;
    Scout m_scout;
    QList<Module> m_modules;
    /// The key of each name that is taken, to its place in m_modules.
    QHash<QString, qsizetype> m_names;
    /// By the key of each loaded file's path.
    QHash<QString, Context> m_contexts;
    Context m_ofExecutable;
};

} // namespace gpuready
