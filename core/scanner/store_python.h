#pragma once

#include "host/host.h"

namespace gpuready {

/// Store Python is started through an empty alias file, and lies in a folder that only the registry names.
struct StorePython {
    QString alias;
    QString folder;
};

/// The full names of the user's packaged apps.
QStringList installedAppPackages(Host& host);
/// The alias of each installed Store Python.
QStringList storeAliases(Host& host);

bool isInAliasFolder(const QString& path);
/// What a file or folder among the aliases leads to. Nothing for the placeholder that only opens the Store.
std::optional<StorePython> followStoreAlias(Host& host, const QString& path);

} // namespace gpuready
