#pragma once

#include "host/host.h"
#include "inventory/inventory.h"
#include "loader/loader.h"
#include "scanner/downloads_folder.h"

#include <deque>
#include <future>

namespace gpuready {

/// Asks copies of cuDNN for the version that their headers do not tell, while the scan goes on. This is the only place
/// where a scan runs a file that it has found.
class CudnnQuestions {
public:
    CudnnQuestions(Host& host, const Catalog& catalog, Inventory& inventory, Task& task)
        : m_host(host), m_catalog(catalog), m_inventory(inventory), m_task(task), m_downloads(host)
    {
    }

    /// The cuDNN among `modules`, which the framework would load anyway. Nothing in Downloads is run for it.
    void askLoaded(const QList<Module>& modules, const Program& program, const Framework& framework);
    /// Each cuDNN among files that the user has agreed to use.
    void askConsented(const QStringList& paths);
    /// Waits for the answers and puts them into the inventory. Returns whether there was any since the last call.
    bool collect();

private:
    /// `companions` are the files that will be loaded along with it.
    void ask(const QString& path, const QStringList& companions, Environment environment);
    void takeOldest();
    /// Whether loading this module runs a file in Downloads: itself, or one that it imports.
    bool runsADownload(const Module& cudnn, const QList<Module>& modules) const;

    Host& m_host;
    const Catalog& m_catalog;
    Inventory& m_inventory;
    Task& m_task;
    DownloadsFolder m_downloads;
    QSet<QString> m_asked;
    std::deque<std::pair<QString, std::future<CudnnAnswer>>> m_pending;
    bool m_learned = false;
};

} // namespace gpuready
