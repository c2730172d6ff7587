#pragma once

#include "fixer/journal.h"
#include "planner/plan.h"

namespace gpuready {

/// Makes the changes of a plan whose files are all on the disk. On any failure, or when cancelled, it rolls back
/// and returns the error; Refused means that administrator rights were not given and nothing was changed.
/// The caller holds the lock.
Result<Journal> applyPlan(Host& host, const Inventory& inventory, const Plan& plan, const OwnFolder& home,
                          const QString& command, Task& task);

/// Fails, naming the drive's folder, unless this many bytes fit there.
Status requireSpace(Host& host, const QString& folder, qint64 bytes);

} // namespace gpuready
