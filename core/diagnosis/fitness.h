#pragma once

#include "diagnosis/finding.h"
#include "inventory/inventory.h"

#include <optional>

namespace gpuready {

/// One framework in one Python.
struct Subject {
    const Python& python;
    const Framework& framework;
};

struct Fault {
    Code code;
    /// A sentence that names the file and what is wrong with it.
    QString reason;
};

/// Judges a file by its contents as the library `name`. A cuDNN of unknown version passes.
std::optional<Fault> findFault(Platform platform, const LibraryFile& file, const QString& name, Subject subject);

/// "cuDNN 8.1 or a later 8.x"
QString wantedCudnn(const Framework& framework);

} // namespace gpuready
