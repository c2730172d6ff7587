#include "frameworks/frameworks.h"

namespace gpuready {
namespace {

QString versionField(const PythonPackage& paddle, const QString& name)
{
    const QString value = paddle.assigned("version/__init__.py", name);
    return value.isEmpty() ? paddle.assigned("version.py", name) : value;
}

/// A build that uses NVIDIA's wheels loads all their DLLs as PyTorch loads its own.
QList<Load> windowsPreloads(const PythonPackage& paddle, const QStringList& wheels)
{
    const Installation& installation = paddle.installation();
    const QStringList folders = QStringList{paddle.path("libs")} + wheels;
    QList<Load> loads;
    for (const QString& folder : folders)
        loads.append({Load::Kind::AddFolder, folder});
    for (const QString& folder : wheels) {
        for (const QString& name : installation.host.files().list(folder).files) {
            if (name.endsWith(".dll") && !name.contains("32_")) {
                loads.append({.kind = Load::Kind::Retried,
                              .name = installation.platform.join(folder, name),
                              .need = Load::Need::AtImport,
                              .fallback = folders});
            }
        }
    }
    return loads;
}

std::optional<Framework> findPaddle(const Installation& installation)
{
    const auto paddle = installation.package("paddle");
    if (!paddle)
        return {};
    const Platform platform = installation.platform;
    Framework framework = paddle->describe("paddle", "paddlepaddle(?:_gpu)?");
    // An unrelated package is called "paddle" too.
    if (framework.distributions.isEmpty())
        return {};
    const QString stated = versionField(*paddle, "cuda_version");
    framework.cuda = majorMinor(parseVersion(stated));
    if (framework.cuda.isNull()) {
        const bool saysCpu = stated == "False" || framework.distributions.first().name == "paddlepaddle";
        framework.gpu = saysCpu ? GpuSupport::CpuOnly : GpuSupport::Unknown;
        return framework;
    }
    framework.gpu = GpuSupport::Yes;
    // Of an older minor it only warns.
    const int cudnn = parseVersion(versionField(*paddle, "cudnn_version")).majorVersion();
    framework.cudnn = Version(cudnn > 0 ? cudnn : 8);

    const QString extension =
        platform.unique({paddle->extension("base", "libpaddle"), paddle->extension("fluid", "(libpaddle|core_avx)")})
            .value(0);
    for (const QString& binary :
         paddle->files("libs", R"((lib)?phi(_gpu|_kernel_gpu)?\.(dll|so))") + QStringList{extension}) {
        if (framework.code.isEmpty())
            framework.code = paddle->gpuCode(binary);
    }

    const bool usesWheels = versionField(*paddle, "with_pip_cuda_libraries") == "ON";
    const QStringList wheels = usesWheels ? installation.wheelFolders() : QStringList();
    QList<Load>& loads = framework.loads;
    if (platform.isWindows())
        loads = windowsPreloads(*paddle, wheels);
    loads.append({.kind = Load::Kind::Extension,
                  .name = extension,
                  .need = Load::Need::AtImport,
                  .fallback = {paddle->path("libs")}});

    // dynamic_loader.cc: the wheel's folder, the system's search, then the toolkit of the machine that built it.
    Load cublas{.name = installation.catalog.fileName("cublas", framework.cuda), .caller = extension, .first = wheels};
    Load dnn = cublas;
    dnn.name = LibraryName{"cudnn", {}, framework.cudnn.toString()}.fileName(platform);
    if (platform.isWindows()) {
        dnn.fallback = cublas.fallback =
            QStringList{"%PROGRAMFILES%/NVIDIA GPU Computing Toolkit/CUDA/v" + framework.cuda.toString() + "/bin"};
    } else if (!usesWheels) {
        cublas.name = "libcublas.so";
        dnn.name = "libcudnn.so";
        dnn.fallback = QStringList{"/usr/local/cuda/lib64"};
    }
    loads << cublas << dnn << driverLoad(platform, extension);
    return framework;
}

[[maybe_unused]] const bool hasPaddle = addFrameworkReader(40, findPaddle);

} // namespace
} // namespace gpuready
