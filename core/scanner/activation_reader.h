#pragma once

#include "host/host.h"
#include "inventory/program.h"

namespace gpuready {

/// Adds what "conda activate" does beyond PATH: the environment's own variables, and its activate.d scripts as far
/// as they are plain assignments. Nothing is run.
void readCondaActivation(Host& host, const Environment& predicted, Program& program);

} // namespace gpuready
