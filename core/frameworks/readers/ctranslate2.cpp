#include "frameworks/frameworks.h"

namespace gpuready {
namespace {

std::optional<Framework> findCTranslate2(const Installation& installation)
{
    const auto package = installation.package("ctranslate2");
    if (!package)
        return {};
    const Platform platform = installation.platform;
    Framework framework = package->describe("ctranslate2", "ctranslate2");
    framework.trains = false;
    framework.unusedCudnnParts = QStringList{"train", "adv"};
    const auto build = installation.catalog.framework(framework.name).build(framework.version());
    if (!build)
        return framework;

    const QStringList bundled = package->files(".", R"(.*\.dll)");
    const QString ofConda =
        platform.join(installation.program.prefix,
                      platform.isWindows() ? QString("Library/bin/ctranslate2.dll") : QString("lib/libctranslate2.so"));
    const QString engine =
        (bundled.filter("ctranslate2.dll") + package->files("../ctranslate2.libs", "libctranslate2.*"))
            .value(0, ofConda);
    const auto linked = package->linkedLibraries({engine});
    framework.code = package->gpuCode(engine);
    // Every x86-64 wheel has CUDA in it.
    if (linked.isEmpty() && framework.code.isEmpty() &&
        (framework.fromConda || installation.program.architecture != "x86_64")) {
        framework.gpu = GpuSupport::CpuOnly;
        return framework;
    }
    framework.gpu = GpuSupport::Yes;
    framework.cuda =
        package->cudaVersion(linked, {installation.condaLowerBound("(lib)?ctranslate2", "cuda-version"), build->cuda});
    framework.cudnn = linked.contains("cudnn") ? package->cudnnVersion(linked) : build->cudnn;

    QList<Load>& loads = framework.loads;
    if (platform.isWindows())
        loads.append({Load::Kind::AddFolder, package->folder()});
    for (const QString& path : bundled)
        loads.append({Load::Kind::Ctypes, path, Load::Need::AtImport});
    loads.append({Load::Kind::Extension, package->extension(".", "(_ext|translator)"), Load::Need::AtImport});
    // Its converters import PyTorch, whose libraries then answer the requests that follow.
    if (atLeast(framework.version(), {3, 16}))
        loads.append({Load::Kind::Import, "torch", Load::Need::None});
    if (platform.isWindows() && !linked.contains("cublas")) {
        loads.append({Load::Kind::SetFolder, framework.cuda.majorVersion() >= 13 ? QString("%CUDA_PATH%/bin/x64")
                                                                                 : QString("%CUDA_PATH%/bin")});
    }
    loads << Load{.name = installation.catalog.fileName("cublas", framework.cuda), .caller = engine}
          << driverLoad(platform, engine);
    return framework;
}

[[maybe_unused]] const bool hasCTranslate2 = addFrameworkReader(30, findCTranslate2);

} // namespace
} // namespace gpuready
