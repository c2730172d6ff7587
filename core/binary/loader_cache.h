#pragma once

#include <QMultiHash>
#include <QString>

namespace gpuready {

/// Reads glibc's /etc/ld.so.cache: each library name with the paths that the loader tries, in order.
QHash<QString, QStringList> readLoaderCache(const QByteArray& bytes);

} // namespace gpuready
