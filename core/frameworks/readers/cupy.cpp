#include "frameworks/frameworks.h"

#include "base/lists.h"
#include "base/text.h"
#include "frameworks/toolkit_files.h"

namespace gpuready {
namespace {

/// Up to 13, Windows: _environment.py adds the folder that CUDA_PATH names, or else the one that has nvcc.
QList<Load> toolkitFolders(const PythonPackage& cupy, bool fromConda)
{
    const Installation& installation = cupy.installation();
    const Platform platform = installation.platform;
    if (fromConda)
        return {{Load::Kind::AddFolder, "%CUDA_PATH%"}};
    const QStringList path = installation.variables.value("PATH").split(platform.listSeparator());
    const QString* withCompiler = findIf(path, [&](const QString& folder) {
        return platform.isAbsolute(folder) &&
               installation.host.files().facts(platform.join(folder, "nvcc.exe")).isFile();
    });
    const QString bin = withCompiler ? *withCompiler : QString();
    return {{.kind = Load::Kind::AddFolder, .name = "%CUDA_PATH%/bin", .need = Load::Need::AtImport, .fallback = {bin}},
            {.kind = Load::Kind::AddFolder, .name = "%CUDA_PATH%/bin/x64", .fallback = {platform.join(bin, "x64")}},
            {Load::Kind::AddFolder, cupy.path(".data/lib")}};
}

/// From 14 on, NVIDIA's pathfinder loads each library, and what it depends on, beforehand.
QList<Load> pathfinderLoads(const Installation& installation, const Version& cuda, Load::Need ofExtras)
{
    const Platform platform = installation.platform;
    QStringList first = installation.wheelFolders();
    if (installation.program.python.kind == Python::Kind::Conda) {
        for (const QString& relative : QStringList{"Library/bin/x64", "Library/bin", "lib"})
            first.append(platform.join(installation.program.prefix, relative));
    }
    const QStringList fallback = platform.isWindows() ? QStringList{"%CUDA_PATH%/bin/x64", "%CUDA_PATH%/bin"}
                                                      : QStringList{"%CUDA_HOME%/lib64", "%CUDA_PATH%/lib64"};
    QList<Load> loads;
    for (const QString& component :
         QStringList{"nvrtc", "cublasLt", "cublas", "nvJitLink", "cufft", "curand", "cusparse", "cusolver"}) {
        const Load::Need need = loads.size() < 3 ? Load::Need::ForGpu : ofExtras;
        loads.append({Load::Kind::Native, installation.catalog.fileName(component, cuda), need, {}, first, fallback});
    }
    return loads;
}

/// Every kernel includes CUDA's headers, which a wheel for CUDA 12 or later does not bring.
Tool findHeaders(const PythonPackage& cupy, const Version& version)
{
    const Installation& installation = cupy.installation();
    const Platform platform = installation.platform;
    const Environment& variables = installation.variables;
    const QString nvcc = platform.isWindows() ? QString("nvcc.exe") : QString("nvcc");
    const Tool compiler = locate({nvcc, {}, variables.value("PATH").split(platform.listSeparator())}, installation);

    QStringList roots{variables.value("CUDA_PATH"), platform.join(compiler.path, "../.."), "/usr/local/cuda"};
    for (const QString& site : installation.program.python.sitePackages)
        roots << platform.join(site, "nvidia/cuda_runtime") << platform.join(site, "nvidia/cu13");
    if (version.majorVersion() >= 14) {
        // It also asks pathfinder, and takes the toolkit that NVRTC came from.
        const QString& prefix = installation.program.prefix;
        roots << variables.value("CUDA_HOME") << platform.join(prefix, "targets/x86_64-linux")
              << platform.join(prefix, "Library");
        for (const QString& folder : variables.value(platform.searchVariable()).split(platform.listSeparator()))
            roots.append(platform.parent(folder));
    }

    Tool header{.name = "cuda_fp16.h", .required = true, .kind = Tool::Kind::Header};
    for (const QString& root : std::as_const(roots))
        header.searched.append(platform.join(root, "include"));
    return locate(header, installation);
}

std::optional<Framework> findCuPy(const Installation& installation)
{
    const auto cupy = installation.package("cupy");
    if (!cupy)
        return {};
    const Platform platform = installation.platform;
    Framework framework = cupy->describe("cupy", R"(cupy(?:_cuda\d+x?)?)");
    framework.trains = false;
    framework.compilesKernels = true;

    const auto backend = [&](const QString& name) {
        const QString path = cupy->extension("../cupy_backends/cuda/libs", name);
        return path.isEmpty() ? cupy->extension("cuda", name) : path;
    };
    const QString runtime = cupy->extension("../cupy_backends/cuda/api", "runtime");
    const auto linked = cupy->linkedLibraries({runtime, backend("cublas"), backend("nvrtc")});

    // The wheel for "11.x" needs 11.2 or later.
    const QString stated = firstCapture(cupy->text(".data/_wheel.json"), R"re("cuda":\s*"([^"]*)")re");
    const QString named = firstCapture(framework.distributions.value(0).name, R"(cuda(\d\d)x)");
    framework.cuda = cupy->cudaVersion(linked, {stated == "11.x" || named == "11" ? Version(11, 2) : Version(),
                                                parseVersion(stated), parseVersion(named)});
    if (framework.cuda.isNull())
        return framework;
    framework.gpu = GpuSupport::Yes;
    if (!framework.fromConda && framework.cuda.majorVersion() >= 12)
        framework.tools.append(findHeaders(*cupy, framework.version()));

    // conda's cupy-core lets people leave out what they do not use.
    const Load::Need ofExtras = framework.fromConda ? Load::Need::None : Load::Need::ForGpu;
    QList<Load>& loads = framework.loads;
    if (framework.version().majorVersion() >= 14)
        loads = pathfinderLoads(installation, framework.cuda, ofExtras);
    else if (platform.isWindows())
        loads = toolkitFolders(*cupy, framework.fromConda);
    loads << Load{Load::Kind::Extension, runtime, Load::Need::AtImport} << Load{Load::Kind::Extension, backend("nvrtc")}
          << Load{Load::Kind::Ctypes, linked.value("nvrtc", installation.catalog.fileName("nvrtc", framework.cuda))}
          << Load{Load::Kind::Extension, backend("cublas")};
    for (const QString& name : QStringList{"cufft", "curand", "cusparse", "cusolver"})
        loads.append({Load::Kind::Extension, backend(name), ofExtras});
    loads.append(driverLoad(platform, runtime));
    return framework;
}

[[maybe_unused]] const bool hasCuPy = addFrameworkReader(50, findCuPy);

} // namespace
} // namespace gpuready
