#pragma once

#include "frameworks/packages.h"

namespace gpuready {

/// Recognises each framework from its files, without importing it.
QList<Framework> findFrameworks(const Installation& installation);

/// It asks the build's own binaries first, then its records, and the catalog last.
using FrameworkReader = std::optional<Framework> (*)(const Installation& installation);

/// Each file in readers/ calls this as the program starts. Frameworks are listed in the order of `place`.
bool addFrameworkReader(int place, FrameworkReader reader);

} // namespace gpuready
