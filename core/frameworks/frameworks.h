#pragma once

#include "catalog/catalog.h"
#include "host/host.h"
#include "inventory/python.h"

namespace gpuready {

/// One site-packages folder, listed once for all frameworks.
struct SitePackages {
    Host& host;
    const Catalog& catalog;
    const Python& python;
    QString path;
    Listing listing;

    struct Distribution {
        /// Lower case, with underscores.
        QString name;
        QString version;
    };
    /// The installed distributions whose whole name matches the pattern, newest first.
    QList<Distribution> distributions(const QString& namePattern) const;
    /// The lowest version of `dependency` that a conda package asks for; null outside conda.
    Version condaLowerBound(const QString& packagePattern, const QString& dependency) const;
};

/// Recognises each framework from its files, without importing it. The first on Python's path wins.
QList<Framework> findFrameworks(Host& host, const Catalog& catalog, const Python& python);

std::optional<Framework> findTensorFlow(const SitePackages& site);

} // namespace gpuready
