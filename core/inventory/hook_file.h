#pragma once

#include "base/platform.h"
#include "base/stored.h"

#include <QMap>

#include <optional>

namespace gpuready {

/// Tells one build of a framework from any other, also of the same version. Reinstalling the build keeps it.
struct BuildMark {
    /// The first site-packages that has this package is the one that counts.
    QString package;
    /// Of its record and its binaries, by their paths below that site-packages, with forward slashes.
    QMap<QString, qint64> sizes;

    bool operator==(const BuildMark&) const = default;

    STORED_FIELDS(package, sizes)
};

/// What our .pth file says. Its code is resources/python/hook.py.
struct HookSettings {
    /// The hook does nothing in a Python whose sys.prefix is another.
    QString prefix;
    /// A framework's module to the files that are loaded, by full path and in this order, before it is imported.
    QMap<QString, QStringList> files;
    bool hidesUserSite = false;
    /// By module. Its files are loaded only while this build is the one that is imported.
    QMap<QString, BuildMark> builds;

    bool isEmpty() const { return files.isEmpty() && !hidesUserSite; }

    /// Each once.
    QStringList allFiles() const;

    /// One ASCII line. Paths travel as JSON inside a string, so no character of theirs can become code.
    QByteArray toLine() const;
    /// Reads every format that was ever released.
    static std::optional<HookSettings> fromLine(const QByteArray& line);

    bool operator==(const HookSettings&) const = default;

    STORED_FIELDS(prefix, files, hidesUserSite, builds)
};

/// A short, stable, ASCII name for an environment, such as "tf-3fa2c91b".
QString environmentId(Platform platform, const QString& prefix);

/// One of the scripts in resources/python.
QByteArray pythonScript(const QString& name);

} // namespace gpuready
