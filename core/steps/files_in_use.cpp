#include "steps/files_in_use.h"

#include "wording/steps.h"

#include <QDeadlineTimer>
#include <QThread>

namespace gpuready {

QString describeUse(const FilesInUse& inUse, Platform platform)
{
    if (inUse.files.isEmpty())
        return {};
    QStringList programs;
    for (auto it = inUse.programs.begin(); it != inUse.programs.end(); ++it)
        programs.append(say::programWithProcess(it.value(), it.key()));
    if (programs.isEmpty())
        programs.append(say::anotherProgram());
    return say::inUseBy(platform.fileName(inUse.files.first()), programs.join(", "));
}

Status waitUntilFree(Host& host, const QStringList& paths, Task& task)
{
    // Long enough for an antivirus program to let go.
    const QDeadlineTimer grace(std::chrono::seconds(2));
    QString said;
    for (FilesInUse inUse = host.findInUse(paths); !inUse.files.isEmpty();) {
        const QString text = describeUse(inUse, host.platform());
        if (!task.isAttended() && grace.hasExpired())
            return Error{text};
        if (task.isAttended() && std::exchange(said, text) != text)
            task.begin(Stage::Wait, say::waiting(text));
        QThread::msleep(250);
        RETURN_IF_FAILED(task.checkpoint());
        // A package has thousands of files, so only the held ones are watched.
        inUse = host.findInUse(inUse.files);
        if (inUse.files.isEmpty())
            inUse = host.findInUse(paths);
    }
    return {};
}

} // namespace gpuready
