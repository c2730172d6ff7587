#pragma once

#include "catalog/catalog.h"
#include "loader/search_order.h"

#include <functional>

namespace gpuready {

/// One library that a framework's process asks for, and what the loader answers.
struct Module {
    QString name;
    /// The library that it has to be. This differs from `name` only for an unversioned one, such as libcudnn.so.
    QString soname = name;
    /// The file name of the first to ask; empty when the framework's own script asks.
    QString neededBy;
    /// A failure stops the import itself, instead of only hiding the GPU.
    bool atImport = false;
    /// It may not be needed at all, so its absence is no error.
    bool optional = false;
    /// The framework names this very file, so no other copy can take its place.
    bool byPath = false;
    /// The file that the search ends at, even if that file is damaged. Empty when there is none.
    QString path;
    /// The first copy that was passed over for its architecture.
    QString skipped;
    QList<SearchStep> searched;
    /// Each symbol that is taken from it, with the file name of the first to take it.
    QMap<QString, QString> symbols;
    /// For the C++ runtime: the version that its users' code counts on.
    Version minVersion;
    /// Another framework loaded it, and this one has not asked for it.
    bool isNeighbours = false;

    bool searches(Platform platform, const QString& folder) const;
    /// The first of `symbols` that this copy does not have, or an empty string.
    QString symbolLackedBy(const LibraryFile& file) const;
};

/// Whether the system's loader takes the file that the search ends at.
bool isLoadable(const Inventory& inventory, const Program& program, const Module& module);

/// Replays a framework's loads in one process, with their imports, delayed imports and cuDNN's late-loaded parts.
/// It goes on after a failure, to find every problem. The modules come in load order; a name comes twice only if
/// two files of that name are loaded by path. Libraries that we do not inspect are matched by name alone.
QList<Module> predictLoads(const Inventory& inventory, const Catalog& catalog, const Program& program,
                           const Framework& framework, Activation activation = Activation::Activated);

/// Is told each folder, and the name that is wanted there, just before the search looks. It may add to the inventory.
using Scout = std::function<void(const QString& folder, const QString& name)>;

/// The same, with every request of the failed loads that the framework ignores or retries.
QList<Module> traceLoads(const Inventory& inventory, const Catalog& catalog, const Program& program,
                         const Framework& framework, Activation activation, const Scout& scout = {});

/// False when the loads come out the same, whether the environment is activated or not.
bool dependsOnActivation(Platform platform, const Program& program, const Framework& framework);

/// What native code that is no known framework does to load a library.
inline Framework plainRequest(const QString& name)
{
    return {.loads = {{.name = name}}};
}

/// Stands for any 64-bit program, on a machine without a program.
inline Program anyProgram()
{
    return {.architecture = "x86_64"};
}

} // namespace gpuready
