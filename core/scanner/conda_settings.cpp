#include "scanner/conda_settings.h"

#include "base/structured_text.h"
#include "host/file_tools.h"

namespace gpuready {

namespace {

/// conda does not start with a damaged file, so nothing of one counts.
QJsonValue settingsIn(Host& host, const QString& path)
{
    const QString text = FileTools(host).readText(path);
    return text.isEmpty() ? QJsonValue() : readYaml(text).valueOr({});
}

QString below(const QString& address, const QString& name)
{
    return (address.endsWith(u'/') ? address : address + u'/') + name;
}

} // namespace

QStringList userCondaSettings(Host& host, const Environment& variables)
{
    QStringList files{variables.value("CONDARC")};
    for (const QString& name : QStringList{".condarc", ".mambarc", ".conda/.condarc", ".config/conda/.condarc"})
        files.append(host.platform().join(host.places().home, name));
    return files;
}

QStringList condaEnvironmentFolders(Host& host, const QString& condarc)
{
    const QJsonValue settings = settingsIn(host, condarc);
    return stringsOf(settings["envs_dirs"]) + stringsOf(settings["envs_path"]);
}

QStringList condaForgeAddresses(Host& host)
{
    const Environment variables = host.environment();
    // The installation's file comes last: Miniforge's names the default host, which must not outrank a user's mirror.
    QStringList files = userCondaSettings(host, variables);
    files.append(host.platform().join(variables.value("CONDA_EXE"), "../../.condarc"));

    const QString channel = "conda-forge/";
    QStringList addresses{below(variables.value("CONDA_CHANNEL_ALIAS"), channel)};
    for (const QString& file : std::as_const(files)) {
        const QJsonValue settings = settingsIn(host, file);
        const QStringList whole = stringsOf(settings["channels"]) + stringsOf(settings["default_channels"]) +
                                  stringsOf(settings["mirrored_channels"]["conda-forge"]) +
                                  stringsOf(settings["custom_multichannels"]["conda-forge"]);
        for (const QString& address : whole)
            addresses.append(below(address, {}));
        addresses << below(settings["custom_channels"]["conda-forge"].toString(), channel)
                  << below(settings["channel_alias"].toString(), channel);
    }
    addresses.removeIf([&](const QString& one) { return !one.startsWith("http") || !one.endsWith(u'/' + channel); });
    addresses.removeDuplicates();
    return addresses;
}

} // namespace gpuready
