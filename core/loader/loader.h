#pragma once

#include "catalog/catalog.h"
#include "loader/search_order.h"

namespace gpuready {

/// One library that a framework's process asks for, and what the loader answers.
struct Module {
    QString name;
    /// The file name of the first to ask; empty when the framework's Python code asks.
    QString neededBy;
    /// A failure stops the import itself, instead of only hiding the GPU.
    bool atImport = false;
    /// It may not be needed at all, so its absence is no error.
    bool optional = false;
    /// The file that the search ends at, even if that file is damaged. Empty when there is none.
    QString path;
    /// The first copy that was passed over for its architecture.
    QString skipped;
    QStringList searched;
};

/// Replays a framework's loads in one process, with their imports and cuDNN's late-loaded parts.
/// Each name appears once, in load order. Libraries that we do not inspect are matched by name alone.
QList<Module> predictLoads(const Inventory& inventory, const Catalog& catalog, const Python& python,
                           const Framework& framework, Activation activation = Activation::Activated);

} // namespace gpuready
