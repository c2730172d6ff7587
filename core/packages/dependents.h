#pragma once

#include "host/host.h"
#include "packages/package_change.h"

namespace gpuready {

/// One sentence for each package that was installed after this change, and would not work with what undo puts back.
QStringList describeBrokenDependents(Host& host, const ReplacedPackages& step);

/// One sentence for each installed package that stays, and whose own requirement these new versions would break.
QStringList describeBrokenByChange(Host& host, const QStringList& sitePackages,
                                   const QMap<QString, QString>& newVersions);

} // namespace gpuready
