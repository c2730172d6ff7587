#pragma once

#include "workflow/workspace.h"

namespace gpuready {

struct Refreshed {
    /// As "cuda 13.1.0".
    QStringList manifests;
    /// The frameworks' releases that the built-in catalog lacks, as a title with a version.
    QStringList releases;
    /// An index that does not answer takes nothing from the rest.
    QStringList problems;
};

/// Reads NVIDIA's newest manifest of each major of CUDA from 12 on and of cuDNN from 9 on, and the listing of each
/// framework that has an index of its own. Saves what the built-in catalog lacks, which the next Workspace knows.
Result<Refreshed> refreshCatalog(const Workspace& workspace, const QString& mirror, Task& task);

} // namespace gpuready
