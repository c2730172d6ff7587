#include "scanner/store_python.h"

#include "base/text.h"

namespace gpuready {
namespace {

QString packagesKey()
{
    return R"(Software\Classes\Local Settings\Software\Microsoft\Windows\CurrentVersion\AppModel\Repository\Packages)";
}

/// The newest first.
QList<std::pair<Version, StorePython>> installed(Host& host)
{
    const Platform platform = host.platform();

    const QString maker = "PythonSoftwareFoundation.Python.";
    QList<std::pair<Version, StorePython>> pythons;
    for (const QString& package : installedAppPackages(host).filter(maker)) {
        // A package's family is its full name without version and architecture.
        const QString family = package.section(u'_', 0, 0) + u'_' + package.section(u'_', -1);
        pythons.append({parseVersion(package.mid(maker.size())),
                        {platform.join(host.places().data, "Microsoft/WindowsApps/" + family + "/python.exe"),
                         host.registryText(Host::Hive::User, packagesKey() + u'\\' + package, "PackageRootFolder")}});
    }
    std::ranges::stable_sort(pythons, std::greater<>(), [](const auto& python) { return python.first; });
    return pythons;
}

} // namespace

QStringList installedAppPackages(Host& host)
{
    return host.registrySubkeys(Host::Hive::User, packagesKey());
}

QStringList storeAliases(Host& host)
{
    QStringList aliases;
    for (const auto& [version, python] : installed(host))
        aliases.append(python.alias);
    return aliases;
}

bool isInAliasFolder(const QString& path)
{
    return path.contains(R"(\Microsoft\WindowsApps)", Qt::CaseInsensitive);
}

std::optional<StorePython> followStoreAlias(Host& host, const QString& path)
{
    const Version wanted = parseVersion(firstCapture(path, R"((?i)\\WindowsApps\\[^\\]*python\.?(3\.\d+))"));
    for (const auto& [version, python] : installed(host)) {
        if (wanted.isPrefixOf(version))
            return python;
    }
    return {};
}

} // namespace gpuready
