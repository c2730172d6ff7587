#pragma once

#include "host/host.h"

namespace gpuready {

/// The paths that may be interpreters, from the registry, PATH and conda. Nothing is run.
QStringList findPythonCandidates(Host& host, const Environment& predicted);

/// The interpreter of the environment in this folder, or an empty string.
QString interpreterIn(Host& host, const QString& prefix);

} // namespace gpuready
