#pragma once

#include "host/host.h"

namespace gpuready {

/// See Host::findInUse.
FilesInUse findFilesInUse(const QStringList& paths);

} // namespace gpuready
