#include "frameworks/frameworks.h"

#include "base/lists.h"
#include "base/text.h"
#include "host/file_tools.h"

#include <QRegularExpression>

namespace gpuready {

QList<SitePackages::Distribution> SitePackages::distributions(const QString& namePattern) const
{
    const QRegularExpression pattern(QString(R"(^(%1)-(\d[^-]*?)(-py[\d.]+)?\.(dist|egg)-info$)").arg(namePattern),
                                     QRegularExpression::CaseInsensitiveOption);
    QList<Distribution> found;
    for (const QString& entry : listing.folders + listing.files) {
        if (const auto match = pattern.match(entry); match.hasMatch())
            found.append({match.captured(1).toLower(), match.captured(2)});
    }
    std::ranges::stable_sort(found, std::greater<>(), [](const Distribution& d) { return parseVersion(d.version); });
    return found;
}

Version SitePackages::condaLowerBound(const QString& packagePattern, const QString& dependency) const
{
    const QString records = host.platform().join(python.prefix, "conda-meta");
    const QRegularExpression wanted(QString(R"(^(%1)-\d.*\.json$)").arg(packagePattern));
    for (const QString& name : host.files().list(records).files.filter(wanted)) {
        // "depends" comes before the list of files, which runs to megabytes.
        const auto record = host.files().open(host.platform().join(records, name));
        const QString start = record ? QString::fromUtf8((*record)->read(16384)) : QString();
        const QString bound = firstCapture(start, QString(R"("%1 >=(\d+\.\d+))").arg(dependency));
        if (!bound.isEmpty())
            return parseVersion(bound);
    }
    return {};
}

QList<Framework> findFrameworks(Host& host, const Catalog& catalog, const Python& python)
{
    QList<Framework> frameworks;
    for (const QString& path : python.sitePackages) {
        const SitePackages site{host, catalog, python, path, host.files().list(path)};
        for (const auto find : {&findTensorFlow}) {
            const std::optional<Framework> found = find(site);
            if (found && !anyOf(frameworks, [&](const Framework& earlier) { return earlier.name == found->name; }))
                frameworks.append(*found);
        }
    }
    return frameworks;
}

} // namespace gpuready
