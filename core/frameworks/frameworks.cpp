#include "frameworks/frameworks.h"

#include "base/lists.h"

namespace gpuready {
namespace {

QMultiMap<int, FrameworkReader>& frameworkReaders()
{
    static QMultiMap<int, FrameworkReader> readers;
    return readers;
}

BuildMark markOf(const Framework& framework, const Installation& installation)
{
    const Platform platform = installation.platform;
    const QString site = platform.parent(framework.folder);
    QStringList paths;
    for (const Distribution& one : framework.distributions)
        paths.append(platform.join(site, one.name + u'-' + one.version + ".dist-info/METADATA"));
    for (const Load& load : framework.loads)
        paths << load.name << load.caller;

    BuildMark mark{platform.fileName(framework.folder)};
    for (const QString& path : platform.unique(paths)) {
        const FileFacts facts = platform.contains(site, path) ? installation.host.files().facts(path) : FileFacts();
        if (facts.isFile())
            mark.sizes.insert(path.mid(site.size() + 1).replace(u'\\', u'/'), facts.size);
    }
    return mark;
}

bool mayChange(const Framework& framework, const Installation& installation)
{
    const Platform platform = installation.platform;
    const Program& program = installation.program;
    QStringList folders{framework.folder, platform.parent(framework.folder)};
    // An environment's installer also writes its records and its commands.
    if (program.python.kind == Python::Kind::Conda || program.python.kind == Python::Kind::Venv) {
        for (const QString& relative : QStringList{"conda-meta", "Scripts", "bin"})
            folders.append(platform.join(program.prefix, relative));
    }
    Files& files = installation.host.files();
    return allOf(folders,
                 [&](const QString& folder) { return files.isWritable(folder) || !files.facts(folder).exists(); });
}

} // namespace

bool addFrameworkReader(int place, FrameworkReader reader)
{
    frameworkReaders().insert(place, reader);
    return true;
}

QList<Framework> findFrameworks(const Installation& installation)
{
    QList<Framework> frameworks;
    for (const FrameworkReader find : std::as_const(frameworkReaders())) {
        std::optional<Framework> found = find(installation);
        if (!found)
            continue;
        if (found->gpu != GpuSupport::Yes) {
            found->loads.clear();
            found->tools.clear();
        }
        // A reader names each file that its framework may have.
        found->loads.removeIf([](const Load& load) { return load.name.isEmpty(); });
        found->mark = markOf(*found, installation);
        found->isWritable = mayChange(*found, installation);
        frameworks.append(*found);
    }
    return frameworks;
}

} // namespace gpuready
