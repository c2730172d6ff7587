#include "scanner/install_manager.h"

#include "base/text.h"
#include "host/file_tools.h"
#include "scanner/store_python.h"

#include <QJsonDocument>

namespace gpuready {
namespace {

bool ownsAlias(Host& host, const QString& path)
{
    const Platform platform = host.platform();
    const QString manager = "PythonSoftwareFoundation.PythonManager_";
    const QString name = platform.fileName(path);
    if (!isInAliasFolder(path) || !wholeName(R"(py(thon3?)?\.exe)").match(name).hasMatch())
        return false;
    if (const QString folder = platform.fileName(platform.parent(path)); !platform.same(folder, "WindowsApps"))
        return folder.startsWith(manager, Qt::CaseInsensitive);
    // Of several packages with one alias, Windows notes here which one has it.
    const QString owner =
        host.registryText(Host::Hive::User, R"(Software\Microsoft\Windows\CurrentVersion\App Paths\)" + name, {});
    if (owner.contains(R"(\WindowsApps\)", Qt::CaseInsensitive))
        return owner.contains(manager);
    return !installedAppPackages(host).filter(manager).isEmpty();
}

QString defaultRuntime(Host& host, const Environment& variables)
{
    const Platform platform = host.platform();
    const FileTools tools(host);
    const QString text = tools.readText(platform.join(variables.value("APPDATA"), "Python/pymanager.json"));
    const QJsonDocument settings = QJsonDocument::fromJson(text.toUtf8());
    const Version wanted = parseVersion(settings["default_tag"].toString(variables.value("PYTHON_MANAGER_DEFAULT")));
    const QString folder = settings["install_dir"].toString(platform.join(host.places().data, "Python"));

    QMap<Version, QString> interpreters;
    // Of one version the 64-bit build is listed last, and so stays.
    for (const QString& runtime : tools.subfolders(folder, R"(pythoncore-[\d.]+-(32|64))")) {
        const Version version = parseVersion(platform.fileName(runtime).section(u'-', 1, 1));
        if (wanted.isPrefixOf(version))
            interpreters.insert(version, platform.join(runtime, "python.exe"));
    }
    return interpreters.isEmpty() ? QString() : interpreters.last();
}

} // namespace

std::optional<QString> followManagerAlias(Host& host, const QString& path, const Environment& variables)
{
    if (!host.platform().isWindows())
        return {};
    if (QString target = FileTools(host).readText(path + ".__target__").trimmed(); !target.isEmpty())
        return target;
    if (ownsAlias(host, path))
        return defaultRuntime(host, variables);
    return {};
}

} // namespace gpuready
