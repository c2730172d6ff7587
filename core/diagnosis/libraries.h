#pragma once

#include "diagnosis/fitness.h"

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

    /// Whether the good copy's folder on the search path would cure it, now and for good.
    bool pathCanHelp = false;
    /// The file has a fault, and works all the same.
    bool isTolerable = false;

    bool isError() const { return problem && !module.optional && !isTolerable; }
    /// Whether it is ours to supply: a file of CUDA or cuDNN that is searched for, or a link to the driver's.
    bool isReplaceable(Platform platform) const;
};

/// The CUDA and cuDNN libraries, and of all the others those that fail.
QList<LibraryStatus> checkLibraries(Subject subject, Activation activation = Activation::Activated);

/// The finding for a library that has a problem.
Finding describeProblem(const LibraryStatus& status, Subject subject);

} // namespace gpuready
