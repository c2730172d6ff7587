#pragma once

#include "host/host.h"
#include "inventory/inventory.h"

namespace gpuready {

/// As in Python::pip.
QStringList pipOf(Host& host, const Program& program);

/// Finds the programs that install packages: conda and uv, and the pip of each Python that has a framework.
void findInstallers(Host& host, Inventory& inventory);

} // namespace gpuready
