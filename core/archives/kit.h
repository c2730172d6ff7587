#pragma once

#include "catalog/catalog.h"
#include "host/host.h"

namespace gpuready {

/// A folder of libraries and wheels for other machines, with the hash of each in its kit.json.
class Kit {
public:
    static bool isIn(Host& host, const QString& folder);
    /// Fails with BadInput for a manifest that is damaged or newer than this program.
    static Result<Kit> open(Host& host, const QString& folder);

    /// Fails with BadInput unless the manifest lists the file with the bytes that it has.
    Status check(const QString& path) const;

    /// Adds to the kit that is there. `sources` has the file to copy for each path in it. After a failure the folder
    /// holds none of the new ones.
    static Status write(Host& host, const QString& folder, const QMap<QString, QString>& sources,
                        const QList<License>& licenses, Task& task);
    /// What whoever makes or uses a kit has to know.
    static QString terms();

private:
    Kit(Host& host, QString folder) : m_host(&host), m_folder(std::move(folder)) {}
    QString relative(const QString& path) const;
    Status add(const QMap<QString, QString>& sources, const QList<License>& licenses, Task& task);

    Host* m_host;
    QString m_folder;
    /// Path below the folder, with forward slashes, to SHA-256.
    QJsonObject m_hashes;
};

} // namespace gpuready
