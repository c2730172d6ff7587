#include "diagnosis/card_fit.h"

#include "base/lists.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/package_rules.h"

namespace gpuready {
namespace {

CardFit fitOnCard(const Card& card, const Catalog& catalog, const Framework& build)
{
    const Version& capability = card.capability;
    const FrameworkFacts facts = catalog.framework(build.name);
    const CudaRelease* release = catalog.cudaRelease(build.cuda);
    CardFit fit{.card = card};
    const auto ending = [&](OnCard state, bool cardIsTooOld = false) {
        fit.state = state;
        fit.cardIsTooOld = cardIsTooOld;
        return fit;
    };

    const auto isAtMost = [&](const Version& code) { return atLeast(capability, code); };
    const QList<Version> floors{release ? release->minCapability : Version(), facts.minCapability(),
                                catalog.cudnnMinCapability(build.cudnn)};
    if (!allOf(floors, isAtMost) || (!build.code.isEmpty() && !anyOf(build.code.native + build.code.ptx, isAtMost)))
        return ending(OnCard::Failing, true);
    if (release && !release->failsFromCapability.isNull() && atLeast(capability, release->failsFromCapability))
        return ending(OnCard::Failing);
    if (anyOf(build.code.native,
              [&](const Version& code) { return code.majorVersion() == capability.majorVersion() && isAtMost(code); }))
        return fit;

    fit.needsPtx = anyOf(build.code.ptx, isAtMost);
    if (const auto reported = facts.report(build.version(), build.cuda, capability)) {
        fit.reported = true;
        return ending(*reported);
    }
    if (!build.code.isEmpty())
        return ending(fit.needsPtx ? OnCard::Untried : OnCard::Failing);
    const bool isKnownToItsCuda =
        release && capability.majorVersion() <= catalog.newestCapability(build.cuda).majorVersion();
    return ending(isKnownToItsCuda ? OnCard::Working : OnCard::Untried);
}

QString pipCommand(const Offer& offer)
{
    QStringList words = QStringList{"pip", "install"} + offer.packages;
    return commandText(offer.index.isEmpty() ? words : words << "--index-url" << offer.index);
}

} // namespace

CardFit fitOnCards(const GpuInfo& gpu, const Catalog& catalog, const Framework& build)
{
    std::optional<CardFit> best;
    for (const Card& card : gpu.cards) {
        const CardFit fit = card.capability.isNull() ? CardFit{.card = card} : fitOnCard(card, catalog, build);
        if (!best || fit.state < best->state)
            best = fit;
    }
    return best.value_or(CardFit());
}

bool driverRuns(const GpuInfo& gpu, const Catalog& catalog, const Version& cuda, bool needsPtx)
{
    const CudaRelease* release = catalog.cudaRelease(cuda);
    const Version driver = parseVersion(gpu.driverVersion);
    const bool byMajor = cuda.majorVersion() >= 11 && !needsPtx;
    const bool cudaIsEnough =
        gpu.driverCuda.isNull() || atLeast(gpu.driverCuda, byMajor ? Version(cuda.majorVersion()) : cuda);
    if (!release || driver.isNull())
        return cudaIsEnough;
    return atLeast(driver, parseVersion(release->minDriver)) && (!needsPtx || cudaIsEnough);
}

std::optional<Route> routeOf(const GpuInfo& gpu, const Catalog& catalog, const QString& framework, const Offer& offer)
{
    const Framework build{
        .name = framework, .versionText = offer.version.toString(), .cuda = offer.cuda, .code = offer.code};
    const CardFit fit = fitOnCards(gpu, catalog, build);
    if (fit.state == OnCard::Failing)
        return {};
    return Route{offer, fit.state, !driverRuns(gpu, catalog, offer.cuda, fit.needsPtx)};
}

std::optional<Route> findRoute(const GpuInfo& gpu, const Catalog& catalog, const QString& framework,
                               const Version& python, const Version& pinned)
{
    QList<Route> routes;
    for (const Offer& offer : catalog.framework(framework).offers(pinned)) {
        if (const auto route = routeOf(gpu, catalog, framework, offer))
            routes.append(*route);
    }
    std::ranges::stable_sort(routes, {}, [&](const Route& route) {
        return std::tuple(route.state, route.needsNewerDriver, !python.isNull() && !route.offer.supports(python));
    });
    return routes.isEmpty() ? std::nullopt : std::optional(routes.first());
}

QString routeAdvice(Subject subject)
{
    const GpuInfo& gpu = subject.machine.gpu;
    const Framework& framework = subject.framework;
    const auto route = findRoute(gpu, subject.catalog, framework.name, subject.python.version);
    QStringList sentences;
    if (subject.platform().isWindows() && framework.gpu == GpuSupport::NotOnThisPlatform) {
        const auto inWsl = findRoute(gpu, Catalog(Platform::Linux), framework.name);
        if (inWsl && inWsl->state == OnCard::Working)
            sentences.append(
                Tr::tr("In WSL2, which is Linux inside Windows, %1 can use your card.").arg(framework.title));
    }
    if (!route || route->state != OnCard::Working) {
        if (sentences.isEmpty())
            sentences.append(Tr::tr("No build of %1 is known to work with your card. Your code still runs on the CPU.")
                                 .arg(framework.title));
        const Detour detour = subject.facts().detour();
        if (const auto other = findRoute(gpu, subject.catalog, detour.through, subject.python.version);
            other && other->state == OnCard::Working)
            sentences.append(
                Tr::tr("%1 can use the card through %2: install both, and set %3.")
                    .arg(detour.library, subject.catalog.framework(detour.through).title(), detour.setting));
    }
    if (!route)
        return joinSentences(sentences);

    const Offer& offer = route->offer;
    if (route->needsNewerDriver)
        sentences.append(Tr::tr("Update the graphics driver first."));
    if (route->state == OnCard::Untried)
        sentences.append(Tr::tr("One build is untried on your card, and may work."));
    if (const QString locked = whyPackagesAreLocked(subject); !locked.isEmpty()) {
        sentences.append(locked);
    } else if (offer.supports(subject.python.version)) {
        sentences.append(Tr::tr("Uninstall this build, then run: %1").arg(pipCommand(offer)));
    } else {
        sentences.append(
            Tr::tr(
                "It needs Python %1 to %2. \"New environment\" in the wizard, or \"gpuready setup --like\", makes one with your other packages. By hand, run this in one: %3")
                .arg(offer.oldestPython.toString(), offer.newestPython.toString(), pipCommand(offer)));
    }
    return joinSentences(sentences);
}

} // namespace gpuready
