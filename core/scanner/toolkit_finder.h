#pragma once

#include "host/host.h"
#include "inventory/inventory.h"

namespace gpuready {

/// The installed CUDA toolkits, newest first.
QList<Toolkit> findToolkits(Host& host, const Environment& predicted);

} // namespace gpuready
