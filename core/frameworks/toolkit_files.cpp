#include "frameworks/toolkit_files.h"

#include "base/lists.h"
#include "base/text.h"

namespace gpuready {
namespace {

Tool deviceLibraryBelow(const Installation& installation, const QStringList& roots)
{
    Tool library{.name = "libdevice.10.bc", .kind = Tool::Kind::DeviceLibrary};
    for (const QString& root : roots)
        library.searched.append(installation.platform.join(root, "nvvm/libdevice"));
    return locate(library, installation);
}

} // namespace

Tool locate(Tool tool, const Installation& installation)
{
    const Platform platform = installation.platform;
    tool.searched = platform.unique(tool.searched);
    tool.searched.removeIf([&](const QString& folder) { return !platform.isAbsolute(folder); });
    const QString* folder = findIf(tool.searched, [&](const QString& candidate) {
        return installation.host.files().facts(platform.join(candidate, tool.name)).isFile();
    });
    if (folder)
        tool.path = platform.join(*folder, tool.name);
    return tool;
}

QString rootInXlaFlags(const Installation& installation)
{
    return firstCapture(installation.variables.value("XLA_FLAGS"),
                        R"re(--xla_gpu_cuda_data_dir=(?|"([^"]*)"|'([^']*)'|(\S+)))re");
}

QStringList xlaRoots(const PythonPackage& package)
{
    const Installation& installation = package.installation();
    const Environment& variables = installation.variables;
    return {rootInXlaFlags(installation),
            variables.value("CUDA_ROOT"),
            variables.value("CUDA_DIR"),
            variables.value("CUDA_HOME"),
            package.path("../nvidia/cuda_nvcc"),
            package.path("../nvidia/cu13"),
            installation.program.prefix,
            "/usr/local/cuda",
            "/opt/cuda"};
}

Tool findAssembler(const Installation& installation, const QStringList& roots)
{
    const Platform platform = installation.platform;
    Tool assembler{.name = "ptxas", .searched = installation.variables.value("PATH").split(platform.listSeparator())};
    for (const QString& root : roots)
        assembler.searched.append(platform.join(root, "bin"));
    return locate(assembler, installation);
}

Tool findDeviceLibrary(const PythonPackage& package, const QStringList& roots)
{
    const Installation& installation = package.installation();
    const Platform platform = installation.platform;
    Tool library = deviceLibraryBelow(installation, roots);
    library.searchesPackages = roots.contains(package.path("../nvidia/cuda_nvcc"));
    if (library.path.isEmpty()) {
        const QStringList others{installation.variables.value("CUDA_PATH"),
                                 platform.join(installation.program.prefix, "Library")};
        const Tool stray = deviceLibraryBelow(installation, others + xlaRoots(package));
        library.unsearchedRoot = platform.join(stray.path, "../../..");
    }
    return library;
}

} // namespace gpuready
