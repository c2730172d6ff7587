#pragma once

#include "host/host.h"
#include "packages/package_change.h"

namespace gpuready {

/// The version of each of these names now; an empty one when it is not installed.
QMap<QString, QString> versionsNow(Host& host, const ReplacedPackages& step, const QStringList& names);

/// Every file of the step's packages, as they are installed now.
QStringList filesOfStep(Host& host, const ReplacedPackages& step);

/// Whether a package that was there before the step is now absent, or lacks a file of its own record.
bool hasBrokenPackage(Host& host, const ReplacedPackages& step);

/// Writes every file of the step's installed packages into one tar file, which exists only once it is whole.
/// Its first member, index.json, says where each of the numbered others belongs.
Status backUpPackages(Host& host, const ReplacedPackages& step, const QString& backup, Task& task);

/// Puts the earlier packages back from the backup alone, without pip or a network. Safe to repeat.
/// A file that cannot be removed is no failure while it has the bytes that it had before.
/// Returns the packages that the user has changed since; if there are any, nothing is touched.
Result<QStringList> restorePackages(Host& host, const ReplacedPackages& step, const QString& backup);

} // namespace gpuready
