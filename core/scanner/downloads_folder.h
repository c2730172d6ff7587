#pragma once

#include "host/host.h"

namespace gpuready {

/// The user's Downloads, of which a scan runs nothing.
class DownloadsFolder {
public:
    explicit DownloadsFolder(Host& host);

    /// By the path's spelling alone.
    bool spellsInside(const QString& path) const;
    /// Also when a link leads there.
    bool holds(const QString& path) const;
    /// The variables with no entry of the search path left that leads there.
    Environment withoutIt(Environment variables) const;

private:
    Files& m_files;
    Platform m_platform;
    QStringList m_spellings;
};

} // namespace gpuready
