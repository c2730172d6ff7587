#pragma once

#include "base/tr.h"
#include "diagnosis/remedy.h"
#include "inventory/program.h"

namespace gpuready {

/// `kept` is what still serves.
inline Remedy clearHook(const Program& program, const HookSettings& kept)
{
    if (program.hook.isLocked)
        return Tr::tr("Ask whoever made that repair to undo it.");
    Remedy remedy(Tr::tr("The repair clears it. You can undo that too."));
    remedy.hook = kept;
    return remedy;
}

inline Remedy clearSearchEntry(const QString& entry)
{
    Remedy remedy(Tr::tr("The repair clears it. You can undo that too."));
    remedy.droppedSearchEntry = entry;
    return remedy;
}

} // namespace gpuready
