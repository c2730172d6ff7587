#pragma once

#include "base/result.h"
#include "catalog/catalog.h"
#include "inventory/inventory.h"
#include "packages/package_change.h"
#include "packages/requirements.h"

namespace gpuready {

/// Where packages may come from.
struct PackageSources {
    /// Tried before any index.
    QStringList wheelFolders;
    bool offline = false;
    QString mirror;
};

/// `command`, once for each source in turn: the wheel folders alone, then `index` and its mirrors, or pip's own.
ToolRun fromEachSource(const QStringList& command, const QString& index, const Catalog& catalog,
                       const PackageSources& sources);

/// `verb` is "create" or "install". conda-forge's address is whatever the user's conda takes it to be.
QStringList condaCommand(const Inventory& inventory, const QString& verb, const QString& prefix,
                         const PackageSources& sources);

/// Python with the arguments that run its pip.
QStringList pipCommand(const Program& program, const QString& verb);

/// Fails when pip could not write a path of this length.
Status requirePathFits(const Inventory& inventory, const QString& folder, qsizetype lengthBelowIt);

} // namespace gpuready
