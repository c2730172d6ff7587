#pragma once

#include "diagnosis/libraries.h"

/// What our earlier repairs have left, and whether it still fits.
namespace gpuready {

/// An error when the hook still loads files into this framework that were chosen for another build. Hooks before
/// format 3 do not know their build, and so go on after an upgrade.
std::optional<Finding> checkForeignHook(Subject subject);

/// A warning for the parts of a hook that do nothing any more.
std::optional<Finding> checkIdleHook(const Inventory& machine, const Catalog& catalog, const Program& program);

/// Warnings for the libraries that the hook of another framework in this program hands to this one, when that is
/// imported first.
QList<Finding> checkNeighboursHooks(Subject subject, const QList<LibraryStatus>& libraries);

/// The entries that we put on the user's search path, from which no framework gets a fitting library now.
/// `libraries` are those of every framework. An entry from which one of them gets a wrong file is an error.
QList<Finding> checkSearchEntries(const Inventory& machine, const Catalog& catalog,
                                  const QList<LibraryStatus>& libraries);

} // namespace gpuready
