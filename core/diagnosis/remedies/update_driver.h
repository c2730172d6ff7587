#pragma once

#include "diagnosis/remedy.h"
#include "inventory/inventory.h"
#include "wording/remedies.h"

namespace gpuready {

/// Inside WSL2 that is never a Linux driver.
inline Remedy updateDriver(const Inventory& machine)
{
    if (machine.isWsl)
        return say::installDriverInWindows();
    return say::installDriver();
}

} // namespace gpuready
