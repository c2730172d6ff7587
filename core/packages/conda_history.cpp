#include "packages/conda_history.h"

#include "host/file_tools.h"

namespace gpuready {

QString condaHistoryPath(Platform platform, const QString& prefix)
{
    return platform.join(prefix, "conda-meta/history");
}

Status forgetOurInstall(Host& host, const QString& prefix, const FileFacts& before)
{
    const QString path = condaHistoryPath(host.platform(), prefix);
    if (before.size <= 0 || host.files().facts(path).size <= before.size)
        return {};
    const FileTools tools(host);
    const auto history = tools.read(path);
    RETURN_IF_FAILED(history);

    QByteArray later = history->mid(before.size);
    while (later.startsWith("==> ")) {
        const QByteArray command = later.split('\n').value(1);
        if (!command.contains(" install --yes --prefix ") || !command.contains(" --override-channels --channel "))
            break;
        const qsizetype end = later.indexOf("\n==> ");
        later = end < 0 ? QByteArray() : later.mid(end + 1);
    }
    return tools.writeAtomically(path, history->left(before.size) + later, before);
}

} // namespace gpuready
