#include "planner/package_plan.h"

#include "base/lists.h"
#include "base/text.h"
#include "diagnosis/caveats.h"
#include "diagnosis/tool_rules.h"

namespace gpuready {
namespace {

struct Wanted {
    QStringList fromPip;
    QStringList fromConda;
    QString index;
    QStringList removed;
};

PackageChange throughConda(PackageChange change, Subject subject, const Wanted& wanted, const PackageSources& sources)
{
    const auto install = [&](const QStringList& options, bool offline) {
        return ToolRun{{condaCommand(subject.machine, "install", subject.python.prefix, {.offline = offline}) +
                        options + wanted.fromConda}};
    };
    change.packages = wanted.fromConda;
    change.throughConda = true;
    change.preview = install({"--dry-run", "--json"}, sources.offline);
    change.fetch = install({"--download-only"}, sources.offline);
    change.runs = {install({}, sources.offline)};
    return change;
}

std::optional<PackageChange> changeTo(Subject subject, const Wanted& wanted, const PackageSources& sources)
{
    const Python& python = subject.python;
    PackageChange change{python.executable, subject.framework.name, subject.framework.label(), wanted.fromPip};
    if (subject.framework.fromConda) {
        // pip on top of conda's files would leave conda's records wrong.
        if (wanted.fromConda.isEmpty() || subject.machine.condaProgram.isEmpty())
            return {};
        return throughConda(change, subject, wanted, sources);
    }
    if (python.pip.isEmpty())
        return {};

    change.wheelFolder = subject.machine.data().staging("wheels/" + environmentId(subject.platform(), python.prefix));
    // Wheels only: a source package would run its own code before anything has been checked.
    change.fetch = fromEachSource(
        pipCommand(python, "download") +
            QStringList{"--no-cache-dir", "--only-binary", ":all:", "--dest", change.wheelFolder} + wanted.fromPip,
        wanted.index, subject.catalog, sources);
    const bool byUv = python.manager == Python::Manager::Uv && !subject.machine.uvProgram.isEmpty();
    const auto command = [&](const QString& verb) {
        return byUv ? QStringList{subject.machine.uvProgram, "pip", verb, "--no-cache", "--python", python.executable}
                    : pipCommand(python, verb);
    };
    change.removed = wanted.removed;
    change.sitePackages = subject.platform().parent(subject.framework.folder);
    if (!wanted.removed.isEmpty())
        change.runs.append({{command("uninstall") + (byUv ? QStringList() : QStringList{"--yes"}) + wanted.removed}});
    change.runs.append(
        {{command("install") + QStringList{"--no-index", "--find-links", change.wheelFolder} + wanted.fromPip}});
    return change;
}

QList<Distribution> distributionsOf(const Framework& framework)
{
    QList<Distribution> all = framework.distributions;
    for (const AddOn& addOn : framework.addOns)
        all.append(addOn.distribution);
    return all;
}

} // namespace

std::optional<PackageChange> replaceBuild(Subject subject, const Offer& offer, const PackageSources& sources)
{
    Wanted wanted{offer.packages, offer.condaPackages, offer.index};
    for (const Distribution& distribution : distributionsOf(subject.framework))
        wanted.removed.append(distribution.name);
    const FrameworkFacts facts = subject.facts();
    if (subject.framework.gpu == GpuSupport::NotOnThisPlatform && !facts.cpuBuildOnWindows().isEmpty())
        wanted.removed.append(facts.cpuBuildOnWindows());
    wanted.removed.removeDuplicates();
    wanted.fromPip.removeIf(
        [&](const QString& name) { return facts.addOns().contains(name) && !wanted.removed.contains(name); });
    return changeTo(subject, wanted, sources);
}

std::optional<PackageChange> mendPackages(Subject subject, const FrameworkReport& report, const PackageSources& sources)
{
    const Framework& framework = subject.framework;
    const auto has = [&](const QList<Code>& codes, Severity atMost) {
        return anyOf(report.findings, [&](const Finding& finding) {
            return codes.contains(finding.code) && finding.severity <= atMost;
        });
    };
    if (subject.python.architecture == "x86" ||
        subject.platform().contains(subject.python.kind == Python::Kind::Conda ? subject.python.userSite : QString(),
                                    framework.folder))
        return {};
    if (has({Code::NoGpuBuildForPlatform, Code::CpuOnlyBuild, Code::GpuTooOld, Code::GpuTooNew,
             Code::PythonUnsupported},
            Severity::Error) ||
        (has({Code::PackageConflict}, Severity::Error) && distributionsOf(framework).size() > 1)) {
        const auto route = findRoute(subject.machine.gpu, subject.catalog, framework.name, subject.python.version);
        const bool suits = route && route->state == OnCard::Working && !route->needsNewerDriver &&
                           route->offer.supports(subject.python.version);
        return suits ? replaceBuild(subject, route->offer, sources) : std::nullopt;
    }
    if (has({Code::NumpyAbiMismatch}, Severity::Warning))
        return changeTo(subject, {{"numpy<2"}, {"numpy<2"}}, sources);
    const Tool* tool = findIf(framework.tools, [](const Tool& one) {
        return one.path.isEmpty() && one.searchesPackages && one.unsearchedRoot.isEmpty();
    });
    if (tool && has({Code::ToolkitToolMissing}, Severity::Warning)) {
        const QStringList package{packageOfTool(*tool, subject, report.libraries)};
        return changeTo(subject, isWheel(package.first()) ? Wanted{.fromPip = package} : Wanted{.fromConda = package},
                        sources);
    }
    return {};
}

std::optional<Offer> offerThatFits(Subject subject)
{
    const Catalog& catalog = subject.catalog;
    // An index's wheels bring their own libraries.
    for (const Offer& offer : subject.facts().offers()) {
        const auto route = routeOf(subject.machine.gpu, catalog, subject.framework.name, offer);
        if (!route || route->state != OnCard::Working || route->needsNewerDriver ||
            !offer.supports(subject.python.version) || !offer.index.isEmpty() ||
            majorMinor(offer.version) == majorMinor(subject.framework.version()) || offer.cudnn.isNull())
            continue;
        const FrameworkBuild build = subject.facts().build(offer.version).value_or(FrameworkBuild());
        Framework other{.name = subject.framework.name,
                        .cuda = offer.cuda,
                        .cudnn = offer.cudnn,
                        .exactCudnnMinor = build.exactCudnnMinor};
        for (const QString& component :
             build.loads.isEmpty() ? QStringList{"cudart", "cublas", "cufft", "cudnn"} : build.loads) {
            const LibraryName cudnn{component, {}, QString::number(offer.cudnn.majorVersion())};
            other.loads.append({.name = cudnn.isCudnn() ? cudnn.fileName(subject.platform())
                                                        : catalog.fileName(component, offer.cuda)});
        }
        if (!anyOf(checkLibraries({subject.machine, catalog, subject.python, other}),
                   std::mem_fn(&LibraryStatus::isError)))
            return offer;
    }
    return {};
}

std::optional<PackageChange> fetchInstalled(Subject subject, const PackageSources& sources)
{
    Wanted wanted;
    for (const Distribution& distribution : distributionsOf(subject.framework))
        wanted.fromPip.append(distribution.name + "==" + distribution.version);
    const QString tag = firstCapture(subject.framework.versionText, R"(\+(cu\d+)$)");
    const QString index = subject.facts().offers().value(0).index;
    if (!tag.isEmpty())
        wanted.index = index.section(u'/', 0, -2) + u'/' + tag;
    auto change = wanted.fromPip.isEmpty() ? std::nullopt : changeTo(subject, wanted, sources);
    if (change)
        change->runs.clear();
    return change;
}

} // namespace gpuready
