#pragma once

#include "diagnosis/remedy.h"
#include "inventory/program.h"
#include "wording/remedies.h"

namespace gpuready {

/// `kept` is what still serves.
inline Remedy clearHook(const Program& program, const HookSettings& kept)
{
    if (program.hook.isLocked)
        return say::askWhoRepaired();
    Remedy remedy(say::repairClears());
    remedy.hook = kept;
    return remedy;
}

inline Remedy clearSearchEntry(const QString& entry)
{
    Remedy remedy(say::repairClears());
    remedy.droppedSearchEntry = entry;
    return remedy;
}

} // namespace gpuready
