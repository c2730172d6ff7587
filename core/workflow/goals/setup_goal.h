#pragma once

#include "workflow/goal.h"

namespace gpuready {

struct SetupOptions {
    /// Empty when the requirements name one.
    QString framework;
    Version version;
    /// A requirements.txt or environment.yml, or empty.
    QString requirementsFile;
    /// A Python whose other packages come along, with a Jupyter kernel; or empty.
    QString like;
};

/// A new environment with a build that this card runs.
GoalPointer setupGoal(const SetupOptions& options);

} // namespace gpuready
