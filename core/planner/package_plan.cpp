#include "planner/package_plan.h"

#include "base/lists.h"
#include "base/text.h"
#include "diagnosis/caveats.h"
#include "diagnosis/remedies/change_packages.h"
#include "diagnosis/tool_rules.h"

namespace gpuready {
namespace {

PackageChange throughConda(PackageChange change, Subject subject, const PackageRequest& wanted,
                           const PackageSources& sources)
{
    const auto install = [&](const QStringList& options, bool offline) {
        return ToolRun{{condaCommand(subject.machine, "install", subject.program.prefix, {.offline = offline}) +
                        options + wanted.fromConda}};
    };
    change.packages = wanted.fromConda;
    change.throughConda = true;
    change.preview = install({"--dry-run", "--json"}, sources.offline);
    change.fetch = install({"--download-only"}, sources.offline);
    change.runs = {install({}, sources.offline)};
    return change;
}

} // namespace

PackageChange planPackageChange(Subject subject, const PackageRequest& wanted, const PackageSources& sources)
{
    const Program& program = subject.program;
    PackageChange change{program.executable, program.prefix, subject.framework.name, subject.framework.label(),
                         wanted.fromPip};
    if (subject.framework.fromConda)
        return throughConda(change, subject, wanted, sources);

    change.wheelFolder = subject.machine.data().staging("wheels/" + environmentId(subject.platform(), program.prefix));
    // Wheels only: a source package would run its own code before anything has been checked.
    change.fetch = fromEachSource(
        pipCommand(program, "download") +
            QStringList{"--no-cache-dir", "--only-binary", ":all:", "--dest", change.wheelFolder} + wanted.fromPip,
        wanted.index, subject.catalog, sources);
    const bool byUv = program.python.manager == Python::Manager::Uv && !subject.machine.uvProgram.isEmpty();
    const auto command = [&](const QString& verb) {
        return byUv ? QStringList{subject.machine.uvProgram, "pip", verb, "--no-cache", "--python", program.executable}
                    : pipCommand(program, verb);
    };
    change.removed = wanted.removed;
    change.sitePackages = subject.platform().parent(subject.framework.folder);
    if (!wanted.removed.isEmpty())
        change.runs.append({{command("uninstall") + (byUv ? QStringList() : QStringList{"--yes"}) + wanted.removed}});
    change.runs.append(
        {{command("install") + QStringList{"--no-index", "--find-links", change.wheelFolder} + wanted.fromPip}});
    return change;
}

std::optional<Offer> offerThatFits(Subject subject)
{
    const Catalog& catalog = subject.catalog;
    // An index's wheels bring their own libraries.
    for (const Offer& offer : subject.facts().offers()) {
        const auto route = routeOf(subject.machine.gpu, catalog, subject.framework.name, offer);
        if (!route || route->state != OnCard::Working || route->needsNewerDriver ||
            !offer.supports(subject.program.python.version) || !offer.index.isEmpty() ||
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
        if (!anyOf(checkLibraries({subject.machine, catalog, subject.program, other}),
                   std::mem_fn(&LibraryStatus::isError)))
            return offer;
    }
    return {};
}

std::optional<PackageChange> fetchInstalled(Subject subject, const PackageSources& sources)
{
    PackageRequest wanted;
    for (const Distribution& distribution : subject.framework.withAddOns())
        wanted.fromPip.append(distribution.name + "==" + distribution.version);
    const QString tag = firstCapture(subject.framework.versionText, R"(\+(cu\d+)$)");
    const QString index = subject.facts().offers().value(0).index;
    if (!tag.isEmpty())
        wanted.index = index.section(u'/', 0, -2) + u'/' + tag;
    if (!hasInstallerFor(subject, wanted))
        return {};
    PackageChange change = planPackageChange(subject, wanted, sources);
    change.runs.clear();
    return change;
}

} // namespace gpuready
