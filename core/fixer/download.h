#pragma once

#include "host/host.h"
#include "planner/plan.h"

namespace gpuready {

/// Where a download is kept, whether or not it is there yet.
QString cachePath(Platform platform, const QString& dataFolder, const Download& download);

/// Makes the package's archive a checked file in the cache, trying each address in turn.
/// A failure leaves no file behind.
Status fetchPackage(Host& host, const Package& package, const QStringList& urls, Task& task);

} // namespace gpuready
