#pragma once

#include "fixer/journal.h"

namespace gpuready {

/// One sentence for each package that was installed after this change, and would not work with what undo puts back.
QStringList describeBrokenDependents(Host& host, const PackageStep& step);

} // namespace gpuready
