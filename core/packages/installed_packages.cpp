#include "packages/installed_packages.h"

#include "base/lists.h"
#include "base/text.h"
#include "host/file_tools.h"
#include "packages/package_commands.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gpuready {

QList<InstalledPackage> installedPackages(Host& host, const QString& prefix, const QStringList& sitePackages)
{
    const Platform platform = host.platform();
    QList<InstalledPackage> packages;
    for (const QString& site : sitePackages) {
        for (const QString& record : FileTools(host).subfolders(site, R"(\w.*-.*\.dist-info)")) {
            const QString stem = platform.fileName(record).section(u'.', 0, -2);
            packages.append({packageName(stem.section(u'-', 0, -2)), stem.section(u'-', -1), record});
        }
    }
    const QString records = platform.join(prefix, "conda-meta");
    for (const QString& name :
         sitePackages.isEmpty() ? host.files().list(records).files.filter(".json") : QStringList())
        packages.append({name.section(u'-', 0, -3), name.chopped(5).section(u'-', -2), platform.join(records, name)});
    return packages;
}

QStringList filesOf(Host& host, const InstalledPackage& package)
{
    const Platform platform = host.platform();
    const FileTools tools(host);
    QStringList paths;
    if (package.record.endsWith(".json")) {
        const auto file = host.files().open(package.record);
        const QJsonDocument record = file ? QJsonDocument::fromJson((*file)->readAll()) : QJsonDocument();
        for (const QJsonValue relative : record["files"].toArray())
            paths.append(platform.join(package.record, "../../" + relative.toString()));
        return paths << package.record;
    }
    // RECORD is CSV: a path, its hash and its size.
    for (const QString& line :
         tools.readText(platform.join(package.record, "RECORD")).split(u'\n', Qt::SkipEmptyParts)) {
        QString path = line.section(u',', 0, -3);
        if (path.size() > 1 && path.startsWith(u'"'))
            path = path.mid(1).chopped(1).replace("\"\"", "\"");
        paths.append(platform.isAbsolute(path) ? platform.clean(path) : platform.join(package.record, "../" + path));
    }
    for (const QString& name : host.files().list(package.record).files)
        paths.append(platform.join(package.record, name));
    return platform.unique(paths);
}

QList<InstalledPackage> packagesIn(Host& host, const QString& prefix)
{
    const Platform platform = host.platform();
    QStringList sites{platform.join(prefix, "Lib/site-packages")};
    for (const QString& library : FileTools(host).subfolders(platform.join(prefix, "lib"), R"(python3\.\d+)"))
        sites.append(platform.join(library, "site-packages"));
    return installedPackages(host, prefix, sites) + installedPackages(host, prefix, {});
}

QStringList packageRecordsIn(Host& host, const QString& prefix)
{
    QStringList names;
    for (const InstalledPackage& package : packagesIn(host, prefix))
        names.append(host.platform().fileName(package.record));
    names.removeDuplicates();
    return names;
}

QStringList requestedPackages(Host& host, const Catalog& catalog, const QStringList& sitePackages)
{
    QStringList all;
    QStringList requested;
    for (const InstalledPackage& package :
         sitePackages.isEmpty() ? QList<InstalledPackage>() : installedPackages(host, {}, sitePackages)) {
        // These come with Python or with a framework, in the version that it needs.
        const auto bringsIt = [&](const FrameworkFacts& facts) { return facts.bringsAlong(package.name); };
        if (QStringList{"setuptools", "wheel", "numpy", "ipykernel"}.contains(package.name) ||
            anyOf(catalog.frameworks(), bringsIt))
            continue;
        all.append(package.name);
        if (host.files().facts(host.platform().join(package.record, "REQUESTED")).isFile())
            requested.append(package.name);
    }
    return requested.isEmpty() ? all : requested;
}

} // namespace gpuready
