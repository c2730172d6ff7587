#pragma once

#include "base/lists.h"
#include "diagnosis/routes.h"
#include "packages/package_commands.h"

namespace gpuready {

/// Gives both orders the other builds that work for this wish, one of each version and the nearest first.
inline void addNearbyBuilds(WheelOrder& wheels, CondaOrder& conda, const GpuInfo& gpu, const Catalog& catalog,
                            const QString& framework, const Wish& wish)
{
    const FrameworkFacts facts = catalog.framework(framework);
    QList<Route> routes = rankRoutes(gpu, catalog, framework, wish);
    routes.removeIf([&](const Route& route) { return !route.works() || !wish.hasPythonFor(route.offer); });
    // Without a wish, each offer takes any patch of its version, and for conda any version up to it.
    const QList<Offer> loose = facts.offers();
    QList<Version> versions;
    for (const Route& route : std::as_const(routes)) {
        const Offer* offer = findIf(loose, [&](const Offer& one) {
            return one.cuda == route.offer.cuda && one.version.isPrefixOf(route.offer.version);
        });
        if (!offer || versions.contains(offer->version))
            continue;
        versions.append(offer->version);
        wheels.nearby.append(mirrored(wheelsOf(*offer, wish.addOns), catalog, wheels.sources));
        const QStringList packages = condaPackagesOf(*offer, wish.addOns, facts);
        if (!conda.build.isEmpty() && !packages.isEmpty() && packages != conda.build &&
            !conda.nearby.contains(packages))
            conda.nearby.append(packages);
    }
}

} // namespace gpuready
