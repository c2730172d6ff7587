#pragma once

#include <QMap>
#include <QString>

namespace gpuready::test {

/// Path to bytes.
using Members = QMap<QString, QByteArray>;

QByteArray zipOf(const Members& members);
/// `links` maps a symbolic link's path to its target.
QByteArray tgzOf(const Members& members, const QMap<QString, QString>& links = {});

} // namespace gpuready::test
