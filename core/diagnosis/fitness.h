#pragma once

#include "diagnosis/subject.h"
#include "loader/loader.h"

namespace gpuready {

struct Fault {
    Code code;
    /// A sentence that names the file and what is wrong with it.
    QString reason;
    /// The file works all the same. No repair would choose it, but none is needed.
    bool isTolerable = false;
};

/// Judges a file by its contents, as the answer to this request. A cuDNN of unknown version passes.
std::optional<Fault> findFault(const LibraryFile& file, const Module& module, Subject subject);

/// "cuDNN 8.1 or a later 8.x"
QString wantedCudnn(const Framework& framework);

} // namespace gpuready
