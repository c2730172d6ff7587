#pragma once

#include "packages/package_tools.h"
#include "packages/resolution.h"

namespace gpuready {

/// What conda would change for the order, from the first channel that has it all. `python` is activated for it.
/// Unresolved when offline, or when no channel answers.
/// Fails with BadInput, naming the nearest set that works, when conda finds that the order cannot be met.
Result<Resolution> askConda(const PackageTools& tools, const CondaOrder& order, const QString& python);

/// The changes in what "--dry-run --json" has printed.
QList<Resolution::Change> readCondaActions(const QByteArray& output);

} // namespace gpuready
