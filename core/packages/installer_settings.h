#pragma once

#include "catalog/catalog.h"
#include "host/host.h"

namespace gpuready {

/// PyPI's addresses in order, for PackageSources: the user's own setting, else the mirrors in China for a user there.
QStringList pypiAddresses(Host& host, const Catalog& catalog);

/// The variables that give pip and uv what the user has set for the other one, or in Windows' proxy settings.
Environment settingsForInstallers(Host& host);

} // namespace gpuready
