#pragma once

#include "diagnosis/diagnosis.h"
#include "packages/package_commands.h"

namespace gpuready {

/// The commands for a request that has an installer.
PackageChange planPackageChange(Subject subject, const PackageRequest& request, const PackageSources& sources);

/// The newest other version of the framework that would find all its libraries as they are now.
std::optional<Offer> offerThatFits(Subject subject);

/// Fetches the framework's wheels as they are installed, and changes nothing.
std::optional<PackageChange> fetchInstalled(Subject subject, const PackageSources& sources);

} // namespace gpuready
