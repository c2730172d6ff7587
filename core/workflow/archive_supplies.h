#pragma once

#include "base/task.h"
#include "host/host.h"
#include "planner/supply.h"

namespace gpuready {

/// Predicts what an archive holds from its members' names and cuDNN's header, and writes nothing.
/// One supply for each of its folders that has libraries.
Result<QList<Supply>> readArchiveSupplies(Host& host, const QString& archive, Supply::Rank rank, Task& task);

} // namespace gpuready
