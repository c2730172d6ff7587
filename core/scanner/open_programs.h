#pragma once

#include "host/host.h"

namespace gpuready {

/// The running programs that start Pythons, by the names that people know them by.
QStringList openTerminalsAndEditors(Host& host);

} // namespace gpuready
