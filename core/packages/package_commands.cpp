#include "packages/package_commands.h"

#include "base/text.h"
#include "wording/packages.h"

namespace gpuready {

ToolRun fromEachSource(const QStringList& command, const QString& index, const Catalog& catalog,
                       const PackageSources& sources)
{
    ToolRun run;
    QStringList local = command + QStringList{"--no-index"};
    for (const QString& folder : sources.wheelFolders)
        local << "--find-links" << folder;
    if (sources.offline || !sources.wheelFolders.isEmpty())
        run.attempts.append(local);
    for (const QString& address : sources.offline ? QStringList() : catalog.indexes(index, sources.mirror))
        run.attempts.append(address.isEmpty() ? command : command + QStringList{"--index-url", address});
    return run;
}

QStringList condaCommand(const Inventory& inventory, const QString& verb, const QString& prefix,
                         const PackageSources& sources)
{
    const QStringList words{inventory.condaProgram, verb,        "--yes",      "--prefix", prefix,
                            "--override-channels",  "--channel", "conda-forge"};
    return sources.offline ? words + QStringList{"--offline"} : words;
}

QStringList pipCommand(const Program& program, const QString& verb)
{
    return QStringList{program.executable} + program.python.pip + QStringList{verb};
}

Status requirePathFits(const Inventory& inventory, const QString& folder, qsizetype lengthBelowIt)
{
    constexpr qsizetype longestPath = 259;
    const qsizetype excess = folder.size() + 1 + lengthBelowIt - longestPath;
    if (inventory.allowsLongPaths || excess <= 0)
        return {};
    return Error{say::pathsTooLong(folder, excess)};
}

} // namespace gpuready
