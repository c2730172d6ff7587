#pragma once

#include "base/platform.h"
#include "base/result.h"
#include "base/version.h"

#include <QJsonObject>

namespace gpuready {

struct Download {
    /// "windows" or "linux"
    QString os;
    QStringList provides;
    Version version;
    Version cuda;
    QString origin;
    /// Below the origin's address, and below a mirror's.
    QString path;
    /// Empty for a few old files.
    QString sha256;
    /// 0 when unknown.
    qint64 size = 0;

    QString fileName() const { return path.section(u'/', -1); }
    /// Whether it has a hash, and a path that cannot lead elsewhere.
    bool isWellFormed() const;

    /// One entry of downloads.json.
    static Download fromJson(const QJsonValue& row);
    QJsonObject toJson() const;
};

/// An archive of libraries that has to be unpacked, and perhaps downloaded first.
struct Archive {
    /// Where it is, or will be.
    QString path;
    std::optional<Download> download;
    bool cached = false;

    bool needsNetwork() const { return download && !cached; }
};

/// Where a download is kept, whether or not it is there yet.
QString cachePath(Platform platform, const QString& cache, const Download& download);

/// The archives that we can use in one of NVIDIA's redistrib_LABEL.json, for x86-64 on both systems.
/// `product` is "cuda" or "cudnn".
Result<QList<Download>> readManifest(const QByteArray& json, const QString& product, const Version& label);

/// The labels of the manifests that a folder's HTML listing links to, in ascending order.
QList<Version> manifestLabels(const QString& listing);

} // namespace gpuready
