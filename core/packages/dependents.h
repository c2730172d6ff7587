#pragma once

#include "host/host.h"
#include "packages/package_change.h"

namespace gpuready {

/// One sentence for each package that was installed after this change, and would not work with what undo puts back.
QStringList describeBrokenDependents(Host& host, const ReplacedPackages& step);

} // namespace gpuready
