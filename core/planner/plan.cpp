#include "planner/plan.h"

#include "base/lists.h"

namespace gpuready {
namespace {

/// NVIDIA's libraries pack to about half their size.
qint64 unpackedDownloadBytes(const Plan& plan)
{
    qint64 bytes = 0;
    for (const Package& package : plan.packages)
        bytes += package.download ? package.download->size * 2 : 0;
    return bytes;
}

} // namespace

bool Plan::isEmpty() const
{
    return copies.isEmpty() && links.isEmpty() && hooks.isEmpty() && variables.isEmpty() && !changesPackages() &&
           !environment;
}

bool Plan::needsNetwork() const
{
    return anyOf(packages, [](const Package& package) { return package.needsNetwork(); });
}

bool Plan::needsElevation() const
{
    return anyOf(copies, [](const FileCopy& copy) { return copy.elevatedToolkit.has_value(); });
}

qint64 Plan::downloadBytes() const
{
    qint64 bytes = 0;
    for (const Package& package : packages)
        bytes += package.needsNetwork() ? package.download->size : 0;
    return bytes;
}

qint64 Plan::stagingBytes() const
{
    qint64 bytes = downloadBytes() + unpackedDownloadBytes(*this);
    for (const FileCopy& copy : copies)
        bytes += copy.archive.isEmpty() ? 0 : copy.size;
    return bytes;
}

qint64 Plan::copyBytes() const
{
    qint64 bytes = unpackedDownloadBytes(*this);
    for (const FileCopy& copy : copies)
        bytes += copy.size;
    return bytes;
}

} // namespace gpuready
