#include "workflow/activity_log.h"

#include "host/file_tools.h"

#include <QDateTime>

namespace gpuready {

void appendToLog(const Workspace& workspace, const QString& text)
{
    constexpr qint64 longest = 1 << 20;
    Files& files = workspace.host().files();
    const QString path = workspace.home().log();
    if (files.facts(path).size > longest)
        std::ignore = files.rename(path, path + ".old");
    std::ignore = FileTools(workspace.host()).makeFolders(workspace.host().platform().parent(path));
    const auto writer = files.facts(path).exists() ? files.append(path) : files.create(path);
    const QString line =
        QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm:ss  ") + QString(text).replace(u'\n', "\n    ") + u'\n';
    if (writer && (*writer)->write(line.toUtf8()))
        std::ignore = (*writer)->close();
}

} // namespace gpuready
