#include "scanner/python_finder.h"

#include "base/text.h"
#include "host/file_tools.h"
#include "scanner/environment_finder.h"
#include "scanner/python_users.h"
#include "scanner/store_python.h"

namespace gpuready {
namespace {

/// py.exe takes the version that PY_PYTHON or py.ini names, else the newest of python.org's.
QString launcherTag(Host& host, const Environment& predicted, QStringList tags)
{
    const QString ini = FileTools(host).readText(host.platform().join(host.places().data, "py.ini"));
    const Version wanted =
        parseVersion(predicted.value("PY_PYTHON", firstCapture(ini, R"((?i)^\h*python\h*=\h*(\S+))")));
    tags.removeIf([&](const QString& tag) { return !wanted.isPrefixOf(parseVersion(tag)); });
    std::ranges::stable_sort(tags, std::greater<>(), parseVersion);
    return tags.value(0);
}

QList<PythonCandidate> fromRegistry(Host& host, const Environment& predicted)
{
    QList<PythonCandidate> candidates;
    QStringList tags;
    QStringList pathsOfTags;
    for (const Host::Hive hive : {Host::Hive::User, Host::Hive::Machine, Host::Hive::Machine32}) {
        const QString root = R"(Software\Python)";
        for (const QString& company : host.registrySubkeys(hive, root)) {
            for (const QString& tag : host.registrySubkeys(hive, root + u'\\' + company)) {
                const QString key = QStringList{root, company, tag, "InstallPath"}.join(u'\\');
                QString path = host.registryText(hive, key, "ExecutablePath");
                if (path.isEmpty())
                    path = interpreterIn(host, host.registryText(hive, key, {}));
                candidates.append({path});
                if (company == "PythonCore" && host.files().facts(path).exists()) {
                    tags.append(tag);
                    pathsOfTags.append(path);
                }
            }
        }
    }
    const QString chosen = pathsOfTags.value(tags.indexOf(launcherTag(host, predicted, tags)));
    return candidates << PythonCandidate{chosen, {}, PythonUser{PythonUser::Kind::Launcher, "py"}};
}

/// The first of each name is what a terminal starts.
QList<PythonCandidate> fromPath(Host& host, const QString& pathVariable, bool ofNewTerminal)
{
    const Platform platform = host.platform();
    QList<PythonCandidate> candidates;
    for (const QString& command : platform.isWindows() ? QStringList{"python"} : QStringList{"python", "python3"}) {
        bool first = ofNewTerminal;
        for (const QString& folder : pathVariable.split(platform.listSeparator())) {
            const QString path = platform.join(folder, platform.isWindows() ? command + ".exe" : command);
            if (!platform.isAbsolute(folder) || !host.files().facts(path).isFile())
                continue;
            candidates.append({path});
            if (std::exchange(first, false))
                candidates.last().user = PythonUser{PythonUser::Kind::Terminal, command};
        }
    }
    return candidates;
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

QList<PythonCandidate> findPythonCandidates(Host& host, const Environment& predicted)
{
    QList<PythonCandidate> candidates = fromPath(host, host.environment().value("PATH"), false) +
                                        fromPath(host, predicted.value("PATH"), true) + fromRegistry(host, predicted);
    for (const QString& alias : storeAliases(host))
        candidates.append({alias});
    candidates += findPyCharmInterpreters(host, predicted);

    const auto pathsSoFar = [&] {
        QStringList paths;
        for (const PythonCandidate& candidate : std::as_const(candidates))
            paths.append(candidate.path);
        return host.platform().unique(paths);
    };
    candidates += findEnvironments(host, predicted, pathsSoFar());
    candidates += findJupyterKernels(host, predicted, pathsSoFar());
    candidates.removeIf([&](const PythonCandidate& candidate) { return !host.platform().isAbsolute(candidate.path); });
    return candidates;
}

} // namespace gpuready
