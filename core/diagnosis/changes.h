#pragma once

#include "diagnosis/diagnosis.h"
#include "inventory/working_state.h"

namespace gpuready {

/// Without a date.
WorkingState workingStateOf(const Inventory& machine, const Program& program, const FrameworkReport& report);

/// Has each error say what is different since its framework last worked.
void tellChanges(Diagnosis& diagnosis, const Inventory& machine);

} // namespace gpuready
