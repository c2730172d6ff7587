#include "frameworks/frameworks.h"

#include "base/text.h"
#include "frameworks/toolkit_files.h"

namespace gpuready {
namespace {

/// The libraries whose versions JAX checks when it starts, by the names of their wheels.
QMap<QString, Version> minVersions(const PythonPackage& jaxlib, const Distribution& plugin)
{
    QMap<QString, Version> versions;
    for (const auto& [component, wheel] : QList<std::pair<QString, QString>>{
             {"cudart", "cuda-runtime"}, {"cublas", "cublas"}, {"cusparse", "cusparse"}}) {
        if (const Version version = jaxlib.requirement(plugin, "nvidia-" + wheel + R"((?:-cu\d+)?)"); !version.isNull())
            versions.insert(component, majorMinor(version));
    }
    return versions;
}

std::optional<Framework> findJax(const Installation& installation)
{
    const auto jaxlib = installation.package("jaxlib");
    if (!jaxlib || !installation.package("jax"))
        return {};
    const Platform platform = installation.platform;
    Framework framework = jaxlib->describe("jax", "jaxlib");
    framework.module = "jax";
    framework.oftenADependency = true;
    const FrameworkFacts facts = installation.catalog.framework(framework.name);
    const auto build = facts.build(framework.version());

    // CUDA comes as a plug-in. Up to 0.4.29 it could also be part of a jaxlib such as 0.4.13+cuda11.cudnn86.
    const QList<Distribution> plugins = jaxlib->distributions(R"(jax_cuda\d+_plugin)");
    const Distribution plugin = plugins.value(0);
    if (plugins.size() > 1)
        framework.distributions = plugins;
    if (!plugins.isEmpty())
        framework.addOns.append({plugin, GpuSupport::Yes, {}, parseVersion(plugin.version)});
    const int major = firstCapture(plugin.name + framework.versionText, R"(cuda(\d\d))").toInt();
    const Version ofConda = installation.condaLowerBound("jaxlib", "cuda-version|cudatoolkit");
    if (!facts.hasGpuBuild(framework.version()) || !build || (major == 0 && ofConda.isNull())) {
        framework.gpu = platform.isWindows() ? GpuSupport::NotOnThisPlatform : GpuSupport::CpuOnly;
        return framework;
    }
    framework.gpu = GpuSupport::Yes;
    framework.cuda = ofConda;
    if (ofConda.isNull())
        framework.cuda = build->cuda.majorVersion() == major ? build->cuda : Version(major, major == 11 ? 8 : 0);

    const QString tagged = firstCapture(framework.versionText, R"(cudnn(\d\d))");
    for (const Version& stated :
         {installation.condaLowerBound("jaxlib", "(?:lib)?cudnn"), jaxlib->requirement(plugin, R"(nvidia-cudnn-cu\d+)"),
          parseVersion(tagged.left(1) + u'.' + tagged.mid(1)), build->cudnn}) {
        if (framework.cudnn.isNull())
            framework.cudnn = stated.segmentCount() > 1 ? majorMinor(stated) : stated;
    }
    framework.minVersions = minVersions(*jaxlib, plugin);
    framework.tools = {findAssembler(installation, xlaRoots(*jaxlib)), findDeviceLibrary(*jaxlib, xlaRoots(*jaxlib))};
    for (Tool& tool : framework.tools)
        tool.required = true;

    const QString extension = jaxlib->extension(".", "(_jax|xla_extension)");
    const QString backend = jaxlib->extension("../jax_plugins/xla_cuda" + QString::number(major), "xla_cuda_plugin");
    const QString checker = jaxlib->extension("../" + plugin.name, "_versions");
    framework.loads = {{Load::Kind::Extension, extension, Load::Need::AtImport},
                       {Load::Kind::Extension, checker},
                       {Load::Kind::Native, backend}};
    // From 0.6.2 on it loads NVIDIA's wheels by path, before LD_LIBRARY_PATH can interfere.
    const QStringList wheels = atLeast(framework.version(), {0, 6, 2}) ? installation.wheelFolders() : QStringList();
    const QString caller = platform.unique({checker, backend, extension}).value(0);
    // conda-forge's builds ask for names without a version, which is why they depend on the development packages.
    const bool omitsVersions = installation.condaDependencies("jaxlib").contains("libcufft-dev");
    const auto fileOf = [&](const QString& component) -> QString {
        if (omitsVersions && component != "cudart")
            return "lib" + component + ".so";
        if (component == "cudnn")
            return LibraryName{component, {}, QString::number(framework.cudnn.majorVersion())}.fileName(platform);
        return installation.catalog.fileName(component, framework.cuda);
    };
    for (const QString& component : build->loads)
        framework.loads.append({.name = fileOf(component), .caller = caller, .first = wheels});
    for (const QString& component : build->mayLoad)
        framework.loads.append(
            {.name = fileOf(component), .need = Load::Need::None, .caller = caller, .first = wheels});
    framework.loads.append(driverLoad(platform, caller));
    return framework;
}

[[maybe_unused]] const bool hasJax = addFrameworkReader(70, findJax);

} // namespace
} // namespace gpuready
