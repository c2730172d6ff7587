#pragma once

#include <QMap>
#include <QString>
#include <QStringList>

namespace gpuready::test {

/// Path to bytes.
using Members = QMap<QString, QByteArray>;

QByteArray zipOf(const Members& members);
QByteArray sevenZipOf(const Members& members);

enum class Compression { Gzip, Xz, Bzip2, Zstd };
/// `links` maps a symbolic link's path to its target.
QByteArray tarOf(const Members& members, const QMap<QString, QString>& links = {},
                 Compression compression = Compression::Gzip);

struct WheelFacts {
    QStringList requirements;
    QString tag = "py3-none-any";
    bool hasRecord = true;
};

/// A wheel that pip installs. Its dist-info replaces any that `members` has.
QByteArray wheelOf(const QString& name, const QString& version, Members members, const WheelFacts& facts = {});

} // namespace gpuready::test
