#pragma once

#include "host/host.h"

namespace gpuready {

/// Names the programs and a file, and says what to close. Empty when nothing is in use.
QString describeUse(const FilesInUse& inUse, Platform platform);

/// Returns once no program holds any of the files. Where nobody attends the task, it fails instead, with the
/// programs' names. Changes nothing.
Status waitUntilFree(Host& host, const QStringList& paths, Task& task);

} // namespace gpuready
