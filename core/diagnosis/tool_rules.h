#pragma once

#include "diagnosis/libraries.h"

namespace gpuready {

/// The finding for a file of the toolkit that the framework cannot find.
Finding describeMissingTool(const Tool& tool, Subject subject, const QList<LibraryStatus>& libraries);

} // namespace gpuready
