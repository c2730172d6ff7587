#pragma once

#include "diagnosis/fitness.h"
#include "loader/loader.h"

namespace gpuready {

/// What becomes of one library that a framework asks for.
struct LibraryStatus {
    Module module;
    Version version;
    std::optional<Code> problem;
    /// What is wrong with the file that was found, if one was.
    QString reason;
    /// A fitting copy elsewhere on this machine.
    QString goodCopy;

    bool isError() const { return problem && !module.optional; }
};

/// The CUDA and cuDNN libraries, and of all the others those that fail.
QList<LibraryStatus> checkLibraries(const Inventory& inventory, const Catalog& catalog, Subject subject,
                                    Activation activation = Activation::Activated);

/// The finding for a library that has a problem.
Finding describeProblem(const Inventory& inventory, const LibraryStatus& status, Subject subject);

} // namespace gpuready
