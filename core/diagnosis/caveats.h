#pragma once

#include "diagnosis/libraries.h"

namespace gpuready {

/// What we could not establish, and what works only in some ways of starting or using Python.
QList<Finding> findCaveats(Subject subject, const QList<LibraryStatus>& libraries);

} // namespace gpuready
