#pragma once

#include "diagnosis/remedy.h"

namespace gpuready {

/// Without a value the variable is removed.
inline Remedy setVariable(const QString& name, const std::optional<QString>& value, const QString& advice)
{
    Remedy remedy(advice);
    remedy.variables.insert(name, value);
    return remedy;
}

} // namespace gpuready
