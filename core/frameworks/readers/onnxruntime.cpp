#include "frameworks/frameworks.h"

namespace gpuready {
namespace {

std::optional<Framework> findOnnxRuntime(const Installation& installation)
{
    const auto package = installation.package("onnxruntime");
    if (!package)
        return {};
    Framework framework =
        package->describe("onnxruntime", "onnxruntime(?:_gpu|_directml|_openvino|_training)?|ort_nightly(?:_gpu)?");
    // These two use the card without CUDA, so there is nothing for us to judge.
    if (framework.distributions.size() == 1 &&
        QStringList{"onnxruntime_directml", "onnxruntime_openvino"}.contains(framework.distributions.first().name))
        return {};
    framework.trains = false;
    framework.oftenADependency = true;
    framework.unusedCudnnParts = QStringList{"train"};

    // Before 1.8 the extension itself held the CUDA provider.
    const QString extension = package->extension("capi", "onnxruntime_pybind11_state");
    const auto provider = [&](const QString& name) {
        return package->files("capi", "(lib)?onnxruntime_providers_" + name + R"(\.(dll|so))").value(0);
    };
    const QString cudaProvider = provider("cuda");
    const auto linked = package->linkedLibraries({extension, cudaProvider});
    if (cudaProvider.isEmpty() && linked.isEmpty()) {
        const bool saysGpu = framework.distributions.value(0).name.endsWith("_gpu");
        framework.gpu = saysGpu || extension.isEmpty() ? GpuSupport::Unknown : GpuSupport::CpuOnly;
        return framework;
    }

    const auto build = installation.catalog.framework(framework.name).build(framework.version());
    framework.cuda =
        package->cudaVersion(linked, {parseVersion(package->assigned("capi/build_and_package_info.py", "cuda_version")),
                                      parseVersion(package->assigned("capi/version_info.py", "cuda_version")),
                                      installation.condaLowerBound("onnxruntime", "cuda-version|cudatoolkit"),
                                      build ? build->cuda : Version()});
    framework.cudnn = package->cudnnVersion(linked);
    framework.gpu = framework.cuda.isNull() ? GpuSupport::Unknown : GpuSupport::Yes;
    framework.code = package->gpuCode(cudaProvider.isEmpty() ? extension : cudaProvider);
    // The provider is loaded when a session asks for it, so an import that works proves nothing.
    framework.loads = {{Load::Kind::Extension, extension, Load::Need::AtImport},
                       {Load::Kind::Altered, provider("shared")},
                       {Load::Kind::Altered, cudaProvider},
                       driverLoad(installation.platform, cudaProvider)};
    // Newer providers start without cuDNN and cuFFT, and then fail on the operators that need them.
    if (build && build->loads.contains("cudnn") && !linked.contains("cudnn")) {
        framework.cudnn = build->cudnn;
        const LibraryName cudnn{"cudnn", {}, QString::number(framework.cudnn.majorVersion())};
        framework.loads.append({.name = cudnn.fileName(installation.platform), .caller = cudaProvider});
    }
    for (const QString& component : build ? build->mayLoad : QStringList()) {
        const QString name = installation.catalog.fileName(component, framework.cuda);
        framework.loads.append({.name = name, .need = Load::Need::None, .caller = cudaProvider});
    }
    return framework;
}

[[maybe_unused]] const bool hasOnnxRuntime = addFrameworkReader(60, findOnnxRuntime);

} // namespace
} // namespace gpuready
