#pragma once

#include "base/lists.h"
#include "host/file_tools.h"
#include "inventory/inventory.h"

namespace gpuready {

/// Collects the writes that need administrator rights, so that each toolkit costs one prompt.
class ToolkitBatch {
public:
    ToolkitBatch(Host& host, QList<Toolkit> toolkits) : m_host(host), m_toolkits(std::move(toolkits)) {}

    /// The toolkit that holds `path`, if we cannot write there ourselves.
    const Toolkit* guarding(const QString& path) const
    {
        const Platform platform = m_host.platform();
        const Toolkit* toolkit =
            findIf(m_toolkits, [&](const Toolkit& known) { return platform.contains(known.root, path); });
        return toolkit && !m_host.files().isWritable(FileTools(m_host).nearestExisting(platform.parent(path)))
                   ? toolkit
                   : nullptr;
    }

    /// Takes the change if it needs administrator rights.
    bool take(const QString& path, ToolkitChange change)
    {
        const Toolkit* toolkit = guarding(path);
        if (!toolkit)
            return false;
        change.relativePath = path.mid(toolkit->root.size() + 1);
        m_changes[toolkit->version].append(change);
        return true;
    }

    bool isEmpty() const { return m_changes.isEmpty(); }

    /// Empties the batch.
    Status run()
    {
        const auto changes = std::exchange(m_changes, {});
        for (auto it = changes.begin(); it != changes.end(); ++it)
            RETURN_IF_FAILED(m_host.changeToolkit(it.key(), it.value()));
        return {};
    }

private:
    Host& m_host;
    QList<Toolkit> m_toolkits;
    QMap<Version, QList<ToolkitChange>> m_changes;
};

} // namespace gpuready
