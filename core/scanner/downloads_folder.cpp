#include "scanner/downloads_folder.h"

#include "base/lists.h"

namespace gpuready {

DownloadsFolder::DownloadsFolder(Host& host) : m_files(host.files()), m_platform(host.platform())
{
    const Places places = host.places();
    // A Downloads that was moved leaves the old one behind.
    for (const QString& folder : {places.downloads, m_platform.join(places.home, "Downloads")}) {
        // XDG names the home folder for a place that is turned off.
        if (!m_platform.same(folder, places.home))
            m_spellings << folder << m_files.resolve(folder);
    }
    m_spellings = m_platform.unique(m_spellings);
}

bool DownloadsFolder::spellsInside(const QString& path) const
{
    return anyOf(m_spellings, [&](const QString& folder) { return m_platform.contains(folder, path); });
}

bool DownloadsFolder::holds(const QString& path) const
{
    return m_platform.isAbsolute(path) && (spellsInside(path) || spellsInside(m_files.resolve(path)));
}

Environment DownloadsFolder::withoutIt(Environment variables) const
{
    const auto search = variables.find(m_platform.searchVariable());
    if (search == variables.end())
        return variables;
    QStringList entries = search->split(m_platform.listSeparator());
    entries.removeIf([&](const QString& entry) { return holds(entry); });
    *search = entries.join(m_platform.listSeparator());
    return variables;
}

} // namespace gpuready
