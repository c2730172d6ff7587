#pragma once

#include "base/tr.h"
#include "diagnosis/remedy.h"
#include "inventory/inventory.h"

namespace gpuready {

/// Inside WSL2 that is never a Linux driver.
inline Remedy updateDriver(const Inventory& machine)
{
    if (machine.isWsl)
        return Tr::tr(
            "Install the newest driver from https://www.nvidia.com/drivers in Windows itself, then run \"wsl --shutdown\". Never install a driver inside WSL2.");
    return Tr::tr(
        "Install the newest driver for your card from https://www.nvidia.com/drivers and restart the computer.");
}

} // namespace gpuready
