#include "workflow/refresh.h"

#include "base/lists.h"
#include "download/download.h"
#include "host/file_tools.h"
#include "wording/sources.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gpuready {

Result<QStringList> refreshCatalog(const Workspace& workspace, const QString& mirror, Task& task)
{
    const Platform platform = workspace.host().platform();
    const QList<Download> builtIn = Catalog(platform).downloads();
    const auto fetch = [&](const QString& path) {
        QStringList urls = workspace.catalog().bases("nvidia", mirror);
        for (QString& url : urls)
            url += path;
        task.begin(Stage::Fetch, say::downloading(path));
        return fetchText(urls, {}, task);
    };

    QStringList manifests;
    QJsonArray rows;
    for (const auto& [product, firstMajor] : QList<std::pair<QString, int>>{{"cuda", 12}, {"cudnn", 9}}) {
        const auto listing = fetch(product + "/redist/");
        RETURN_IF_FAILED(listing);
        QMap<int, Version> newest;
        for (const Version& label : manifestLabels(QString::fromUtf8(*listing)))
            newest[label.majorVersion()] = label;
        if (newest.isEmpty())
            return Error{say::pageWithoutManifest(product)};
        for (auto label = newest.lowerBound(firstMajor); label != newest.end(); ++label) {
            const auto json = fetch(product + "/redist/redistrib_" + label->toString() + ".json");
            RETURN_IF_FAILED(json);
            const auto downloads = readManifest(*json, product, *label);
            RETURN_IF_FAILED(downloads);
            manifests.append(product + u' ' + label->toString());
            for (const Download& download : *downloads) {
                const auto isSame = [&](const Download& known) { return known.sha256 == download.sha256; };
                if (download.os == platform.name() && !anyOf(builtIn, isSame))
                    rows.append(download.toJson());
            }
        }
    }
    const FileTools tools(workspace.host());
    const QString path = workspace.home().refreshedDownloads();
    RETURN_IF_FAILED(tools.makeFolders(platform.parent(path)));
    RETURN_IF_FAILED(
        tools.writeAtomically(path, QJsonDocument(QJsonObject{{"format", 1}, {"downloads", rows}}).toJson()));
    return manifests;
}

} // namespace gpuready
