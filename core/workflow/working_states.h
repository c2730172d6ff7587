#pragma once

#include "diagnosis/diagnosis.h"
#include "host/host.h"
#include "inventory/working_state.h"

namespace gpuready {

/// Empty when the file is absent or damaged: it only adds to a finding.
WorkingStates loadWorkingStates(Host& host, const OwnFolder& home);

/// Notes each framework of the diagnosis for which `works` holds. A file of a newer release is left alone.
Status rememberWorking(Host& host, const OwnFolder& home, const Inventory& inventory, const Diagnosis& diagnosis,
                       const std::function<bool(const Program&, const FrameworkReport&)>& works);

} // namespace gpuready
