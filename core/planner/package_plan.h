#pragma once

#include "diagnosis/diagnosis.h"
#include "packages/package_commands.h"

namespace gpuready {

/// The packages that mend this framework, when its build or a package beside it is the fault.
std::optional<PackageChange> mendPackages(Subject subject, const FrameworkReport& report,
                                          const PackageSources& sources);

/// The newest other version of the framework that would find all its libraries as they are now.
std::optional<Offer> offerThatFits(Subject subject);
/// Nothing when this Python has no program that could install it.
std::optional<PackageChange> replaceBuild(Subject subject, const Offer& offer, const PackageSources& sources);

/// Fetches the framework's wheels as they are installed, and changes nothing.
std::optional<PackageChange> fetchInstalled(Subject subject, const PackageSources& sources);

} // namespace gpuready
