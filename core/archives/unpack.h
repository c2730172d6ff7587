#pragma once

#include "host/host.h"
#include "planner/supply.h"

namespace gpuready {

/// Predicts what an archive holds from its members' names and cuDNN's header, and writes nothing.
/// One supply for each of its folders that has libraries.
Result<QList<Supply>> readArchiveSupplies(Host& host, const QString& archive, Supply::Rank rank, Task& task);

/// Unpacks the CUDA and cuDNN files below `folder` and returns their paths. Members are picked by file name,
/// and nothing else of a member's path is used, so none can lead outside.
Result<QStringList> unpackLibraries(Host& host, const QString& archive, const QString& folder, Task& task);

} // namespace gpuready
