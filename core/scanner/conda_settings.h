#pragma once

#include "host/host.h"

namespace gpuready {

/// The places of the user's own .condarc, the strongest first.
QStringList userCondaSettings(Host& host, const Environment& variables);

/// The folders in which this .condarc has conda keep environments, as they are written there.
QStringList condaEnvironmentFolders(Host& host, const QString& condarc);

/// Where the user's conda settings say that conda-forge is, each ending in a slash. Empty when they do not say.
QStringList condaForgeAddresses(Host& host);

} // namespace gpuready
