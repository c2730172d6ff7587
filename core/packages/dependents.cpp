#include "packages/dependents.h"

#include "base/lists.h"
#include "base/text.h"
#include "host/file_tools.h"
#include "packages/installed_packages.h"
#include "packages/requirements.h"
#include "packages/version_limits.h"
#include "wording/packages.h"

#include <QJsonDocument>

namespace gpuready {
namespace {

struct Dependency {
    QString name;
    /// Such as ">=2.1,<3", or conda's "2.10.* cuda*".
    QString limits;
};

QList<Dependency> dependenciesOf(Host& host, const InstalledPackage& package, bool isConda)
{
    const FileTools tools(host);
    QList<Dependency> dependencies;
    if (isConda) {
        const QJsonDocument record = QJsonDocument::fromJson(tools.read(package.record).valueOr({}));
        for (const QString& entry : record["depends"].toVariant().toStringList())
            dependencies.append({entry.section(u' ', 0, 0), entry.section(u' ', 1)});
        return dependencies;
    }
    // What has a marker may not apply here, or belong to an extra.
    const QRegularExpression line = compiled(R"(^Requires-Dist:([^;@\n]*)$)");
    for (const auto& match : line.globalMatch(tools.readText(host.platform().join(package.record, "METADATA"))))
        dependencies.append({packageName(match.captured(1)), limitsIn(match.captured(1))});
    return dependencies;
}

qint64 installedAt(Host& host, const InstalledPackage& package)
{
    // uv links the other files of a record to its cache, with their old times.
    const QString listing = host.platform().join(package.record, "RECORD");
    const QString metadata = host.platform().join(package.record, "METADATA");
    const FileFacts record = host.files().facts(package.record);
    return record.isFile() ? record.modified
                           : std::max(host.files().facts(listing).modified, host.files().facts(metadata).modified);
}

QString cudaTagOf(const QString& version)
{
    return firstCapture(version, R"(\+\w*?(cu\d+))");
}

/// The changed package without which this one breaks, or an empty string.
QString neededChange(Host& host, const InstalledPackage& package, const ReplacedPackages& step)
{
    for (const Dependency& dependency : dependenciesOf(host, package, step.isConda())) {
        const QString before = step.before.value(dependency.name);
        const QString after = step.after.value(dependency.name);
        if (after.isEmpty() || after == before)
            continue;
        // A pin of one release marks a compiled add-on, which needs that very build.
        const bool isPinned =
            !step.isConda() && dependency.limits.startsWith("==") && !dependency.limits.endsWith(u'*');
        const bool isCpuBuild = package.version.endsWith("+cpu");
        if (!isWithin(before, dependency.limits, step.isConda()) || (isPinned && !isCpuBuild))
            return dependency.name;
    }
    // Some add-ons say what they were built for in their own version alone.
    const QString tag = cudaTagOf(package.version);
    for (auto it = step.after.begin(); it != step.after.end() && !tag.isEmpty(); ++it) {
        if (cudaTagOf(it.value()) == tag && cudaTagOf(step.before.value(it.key())) != tag)
            return it.key();
    }
    return {};
}

} // namespace

QStringList describeBrokenByChange(Host& host, const QStringList& sitePackages,
                                   const QMap<QString, QString>& newVersions)
{
    QStringList sentences;
    for (const InstalledPackage& package : installedPackages(host, {}, sitePackages)) {
        if (newVersions.contains(package.name))
            continue;
        for (const Dependency& dependency : dependenciesOf(host, package, false)) {
            const QString version = newVersions.value(dependency.name);
            if (!version.isEmpty() && !isWithin(version, dependency.limits))
                sentences.append(say::changeBreaks(package.name + u' ' + package.version,
                                                   dependency.name + dependency.limits, version));
        }
    }
    return sentences;
}

QStringList describeBrokenDependents(Host& host, const ReplacedPackages& step)
{
    const QList<InstalledPackage> packages = installedPackages(host, step.prefix, step.sitePackages);
    qint64 changedAt = 0;
    for (const InstalledPackage& package : packages) {
        if (!step.after.contains(package.name))
            continue;
        // Undo leaves a change alone once the user has replaced a part of it.
        if (package.version != step.after[package.name] && package.version != step.before[package.name])
            return {};
        changedAt = std::max(changedAt, installedAt(host, package));
    }

    QStringList sentences;
    for (const InstalledPackage& package : packages) {
        if (step.before.contains(package.name) || installedAt(host, package) <= changedAt)
            continue;
        const QString needed = neededChange(host, package, step);
        if (needed.isEmpty())
            continue;
        const QString who = package.name + u' ' + package.version;
        const QString before = step.before[needed];
        sentences.append(before.isEmpty() ? say::undoRemovesDependency(who, needed)
                                          : say::undoBreaksDependent(who, needed + u' ' + before));
    }
    return sentences;
}

} // namespace gpuready
