#pragma once

#include "host/host.h"
#include "inventory/program.h"

namespace gpuready {

/// Describes an interpreter from the files around it, without running it. Its frameworks are left empty.
/// Fails with BadInput for anything that is not a Python.
Result<Program> readPython(Host& host, const QString& executable, const Environment& predicted);

} // namespace gpuready
