#pragma once

#include "catalog/catalog.h"
#include "host/host.h"

namespace gpuready {

/// A package as pip's or conda's record has it.
struct InstalledPackage {
    /// Lower case; pip's with underscores.
    QString name;
    /// For conda with its build string.
    QString version;
    /// The dist-info folder, or conda's JSON file.
    QString record;
};

/// pip's packages in these folders, or without any, conda's in `prefix`.
QList<InstalledPackage> installedPackages(Host& host, const QString& prefix, const QStringList& sitePackages);

/// The full paths of all that the package has installed, its record included.
QStringList filesOf(Host& host, const InstalledPackage& package);

/// pip's and conda's, in an environment of its own.
QList<InstalledPackage> packagesIn(Host& host, const QString& prefix);
/// The names of their records, to tell whether the environment has changed.
QStringList packageRecordsIn(Host& host, const QString& prefix);

/// Those that the user asked for, as opposed to their dependencies. All, when the records do not say.
QStringList requestedPackages(Host& host, const Catalog& catalog, const QStringList& sitePackages);

} // namespace gpuready
