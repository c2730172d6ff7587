#pragma once

#include "packages/package_commands.h"
#include "packages/requirements.h"
#include "planner/plan.h"

namespace gpuready {

struct SetupWishes {
    /// Empty when the requirements name one.
    QString framework;
    Version version;
    Requirements requirements;
    /// The names of the packages in the environment that this one is a sibling of.
    QStringList siblingPackages;
    /// Where Jupyter looks for kernels; empty for no kernel.
    QString kernelFolder;
    /// The names in the folder of our environments.
    QStringList takenNames;
};

/// A new environment with the newest build that the card and the driver run. Fails with BadInput, saying what to do,
/// when there is no such build or nothing to make an environment with.
Result<Plan> planSetup(const Inventory& inventory, const Catalog& catalog, const SetupWishes& wishes,
                       const PackageSources& sources);

} // namespace gpuready
