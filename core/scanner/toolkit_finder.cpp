#include "scanner/toolkit_finder.h"

#include "base/lists.h"
#include "base/text.h"
#include "host/file_tools.h"
#include "inventory/path_entry.h"

namespace gpuready {
namespace {

QStringList candidateRoots(Host& host, const Environment& predicted)
{
    const Platform platform = host.platform();
    const FileTools tools(host);
    QStringList roots;
    if (platform.isWindows()) {
        roots = tools.subfolders(platform.join(predicted.value("PROGRAMFILES"), "NVIDIA GPU Computing Toolkit/CUDA"));
        const QString key = R"(SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA)";
        for (const QString& version : host.registrySubkeys(Host::Hive::Machine, key))
            roots.append(host.registryText(Host::Hive::Machine, key + u'\\' + version, "InstallDir"));
    } else {
        roots = tools.subfolders("/usr/local", "cuda.*") + tools.subfolders("/opt", "cuda.*");
    }
    for (auto it = predicted.begin(); it != predicted.end(); ++it) {
        if (!it.key().startsWith("CUDA_PATH") && it.key() != "CUDA_HOME")
            continue;
        for (const QString& path : mendPathEntry(it.value()))
            roots << path << platform.parent(path);
    }
    const QString compiler = platform.isWindows() ? QString("nvcc.exe") : QString("nvcc");
    for (const QString& entry : predicted.value("PATH").split(platform.listSeparator())) {
        if (platform.isAbsolute(entry) && host.files().facts(platform.join(entry, compiler)).isFile())
            roots.append(platform.parent(entry));
    }
    return platform.unique(roots);
}

Version toolkitVersion(const FileTools& tools, Platform platform, const QString& root)
{
    const QString stated =
        tools.readText(platform.join(root, "version.json")) + tools.readText(platform.join(root, "version.txt"));
    const QString version =
        firstCapture(stated, R"((?:"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"|CUDA Version )(\d+\.\d+))");
    return parseVersion(version.isEmpty() ? firstCapture(root, R"((?i)cuda[-_\\/]?v?(\d+\.\d+)$)") : version);
}

} // namespace

QList<Toolkit> findToolkits(Host& host, const Environment& predicted)
{
    const Platform platform = host.platform();
    QList<Toolkit> toolkits;
    for (const QString& candidate : candidateRoots(host, predicted)) {
        if (!platform.isAbsolute(candidate))
            continue;
        // /usr/local/cuda is a link to one of the others.
        const QString root = platform.isWindows() ? platform.clean(candidate) : host.files().resolve(candidate);
        const Version version = toolkitVersion(FileTools(host), platform, root);
        const QString onWindows = version.majorVersion() >= 13 ? QString("bin/x64") : QString("bin");
        const QString libraries = platform.join(root, platform.isWindows() ? onWindows : QString("lib64"));
        const bool known = anyOf(toolkits, [&](const Toolkit& toolkit) { return platform.same(toolkit.root, root); });
        if (!known && !version.isNull() && host.files().facts(libraries).isFolder())
            toolkits.append({version, root, libraries, host.files().isWritable(libraries)});
    }
    std::ranges::stable_sort(toolkits, std::greater<>(), &Toolkit::version);
    return toolkits;
}

} // namespace gpuready
