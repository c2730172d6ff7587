#pragma once

#include "diagnosis/libraries.h"

/// What our earlier repairs have left, and whether it still fits.
namespace gpuready {

/// The files that the hook still loads into this framework, although they were chosen for another build. Hooks
/// before format 3 do not know their build, and so go on after an upgrade.
QStringList foreignHookFiles(Subject subject);
std::optional<Finding> checkForeignHook(Subject subject);

/// The Python's hook with only what still serves one of its frameworks.
HookSettings hookWithoutLeftovers(const Inventory& machine, const Catalog& catalog, const Python& python);
/// A warning for the parts of a hook that do nothing any more.
std::optional<Finding> checkIdleHook(const Inventory& machine, const Python& python);

/// Warnings for the libraries that the hook of another framework in this Python hands to this one, when that is
/// imported first.
QList<Finding> checkNeighboursHooks(Subject subject, const QList<LibraryStatus>& libraries);

/// The entries that we put on the user's search path, from which no framework gets a fitting library now.
QStringList staleSearchEntries(const Inventory& machine, const Catalog& catalog);
/// `libraries` are those of every framework. An entry from which one of them gets a wrong file is an error.
QList<Finding> checkSearchEntries(const Inventory& machine, const Catalog& catalog,
                                  const QList<LibraryStatus>& libraries);

} // namespace gpuready
