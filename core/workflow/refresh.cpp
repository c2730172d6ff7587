#include "workflow/refresh.h"

#include "base/lists.h"
#include "catalog/wheel_listing.h"
#include "download/download.h"
#include "host/file_tools.h"
#include "wording/sources.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gpuready {

namespace {

Result<QStringList> refreshDownloads(const Workspace& workspace, const QString& mirror, Task& task)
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

Status refreshReleases(const Workspace& workspace, const QString& mirror, Refreshed& refreshed, Task& task)
{
    const Platform platform = workspace.host().platform();
    QJsonObject file{{"format", 1}};
    for (const FrameworkFacts& facts : Catalog(platform).frameworks()) {
        if (facts.index().isEmpty())
            continue;
        task.begin(Stage::Fetch, say::downloading(listedName(facts)));
        const auto page =
            fetchText(workspace.catalog().indexes(facts.index() + listedName(facts) + u'/', mirror), {}, task);
        RETURN_IF_FAILED(page);
        if (!page->contains(".whl"))
            return Error{say::pageWithoutWheel(facts.title())};
        const QJsonArray rows = readWheelListing(QString::fromUtf8(*page), facts, platform);
        file[facts.name()] = rows;
        for (const QJsonValue row : rows)
            refreshed.releases.append(facts.title() + u' ' + row["version"].toString());
    }
    refreshed.releases.removeDuplicates();
    return FileTools(workspace.host())
        .writeAtomically(workspace.home().refreshedReleases(), QJsonDocument(file).toJson());
}

} // namespace

Result<Refreshed> refreshCatalog(const Workspace& workspace, const QString& mirror, Task& task)
{
    const auto manifests = refreshDownloads(workspace, mirror, task);
    RETURN_IF_FAILED(manifests);
    Refreshed refreshed{*manifests};
    const Status learnt = refreshReleases(workspace, mirror, refreshed, task);
    RETURN_IF_FAILED(task.checkpoint());
    if (!learnt)
        refreshed.problems.append(learnt.error().message);
    return refreshed;
}

} // namespace gpuready
