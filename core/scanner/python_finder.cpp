#include "scanner/python_finder.h"

#include "host/file_tools.h"

namespace gpuready {
namespace {

QStringList fromRegistry(Host& host)
{
    QStringList paths;
    for (const Host::Hive hive : {Host::Hive::User, Host::Hive::Machine, Host::Hive::Machine32}) {
        const QString root = R"(Software\Python)";
        for (const QString& company : host.registrySubkeys(hive, root)) {
            for (const QString& tag : host.registrySubkeys(hive, root + u'\\' + company)) {
                const QString key = QStringList{root, company, tag, "InstallPath"}.join(u'\\');
                const QString executable = host.registryText(hive, key, "ExecutablePath");
                paths.append(executable.isEmpty() ? interpreterIn(host, host.registryText(hive, key, {})) : executable);
            }
        }
    }
    return paths;
}

QStringList fromPath(Host& host, const QString& pathVariable)
{
    const Platform platform = host.platform();
    const QStringList names = platform.isWindows() ? QStringList{"python.exe"} : QStringList{"python", "python3"};
    QStringList paths;
    for (const QString& folder : pathVariable.split(platform.listSeparator())) {
        for (const QString& name : platform.isAbsolute(folder) ? names : QStringList())
            paths.append(platform.join(folder, name));
    }
    return paths;
}

QStringList condaPrefixes(Host& host, const Environment& own, const QStringList& knownInterpreters)
{
    const Platform platform = host.platform();
    const Places places = host.places();
    const FileTools tools(host);

    QStringList prefixes = tools.readText(platform.join(places.home, ".conda/environments.txt")).split(u'\n');
    for (QString& prefix : prefixes)
        prefix = prefix.trimmed();
    prefixes << own.value("CONDA_PREFIX") << own.value("MAMBA_ROOT_PREFIX") << platform.join(places.home, ".conda")
             << platform.join(places.data, "conda/conda");
    const QStringList homes = platform.isWindows() ? QStringList{places.home, places.data, own.value("PROGRAMDATA"),
                                                                 own.value("SYSTEMDRIVE") + u'\\'}
                                                   : QStringList{places.home, places.data, "/opt"};
    for (const QString& home : homes) {
        if (platform.isAbsolute(home))
            prefixes += tools.subfolders(home, R"((ana|mini)?conda\d?|miniforge\d?|mambaforge|(micro)?mamba)");
    }
    for (const QString& interpreter : knownInterpreters)
        prefixes.append(platform.join(interpreter, platform.isWindows() ? QString("..") : QString("../..")));

    QStringList parents = own.value("CONDA_ENVS_PATH").split(platform.listSeparator());
    for (const QString& prefix : platform.unique(prefixes))
        parents.append(platform.join(prefix, "envs"));
    for (const QString& parent : platform.unique(parents)) {
        if (platform.isAbsolute(parent))
            prefixes += tools.subfolders(parent);
    }
    return platform.unique(prefixes);
}

} // namespace

QString interpreterIn(Host& host, const QString& prefix)
{
    const Platform platform = host.platform();
    const QStringList places = platform.isWindows() ? QStringList{"python.exe", "Scripts/python.exe"}
                                                    : QStringList{"bin/python", "bin/python3"};
    for (const QString& relative : platform.isAbsolute(prefix) ? places : QStringList()) {
        if (QString path = platform.join(prefix, relative); host.files().facts(path).isFile())
            return path;
    }
    return {};
}

QStringList findPythonCandidates(Host& host, const Environment& predicted)
{
    const Environment own = host.environment();
    QStringList paths =
        fromPath(host, own.value("PATH")) + fromPath(host, predicted.value("PATH")) + fromRegistry(host);
    paths = host.platform().unique(paths);
    paths.removeIf([&](const QString& path) { return !host.files().facts(path).isFile(); });

    for (const QString& prefix : condaPrefixes(host, own, paths) + QStringList{own.value("VIRTUAL_ENV")})
        paths.append(interpreterIn(host, prefix));
    return host.platform().unique(paths);
}

} // namespace gpuready
