#pragma once

#include "fixer/journal.h"
#include "planner/plan.h"

namespace gpuready {

/// Runs the steps of a plan whose archives are unpacked. On any failure, or when cancelled, it rolls back and returns
/// the error; Refused means that administrator rights were not given and nothing was changed. Steps that leave the
/// machine as it is give no journal. The caller holds the lock.
Result<std::optional<Journal>> applyPlan(Host& host, const Inventory& inventory, const Plan& plan,
                                         const OwnFolder& home, Purpose purpose, Task& task);

} // namespace gpuready
