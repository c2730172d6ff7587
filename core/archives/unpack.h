#pragma once

#include "host/host.h"

namespace gpuready {

/// Unpacks the CUDA and cuDNN files below `folder` and returns their paths. Members are picked by file name,
/// and nothing else of a member's path is used, so none can lead outside.
Result<QStringList> unpackLibraries(Host& host, const QString& archive, const QString& folder, Task& task);

} // namespace gpuready
