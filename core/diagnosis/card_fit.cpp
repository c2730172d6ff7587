#include "diagnosis/card_fit.h"

#include "base/lists.h"
#include "base/text.h"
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
    if (facts.isNewerThanKnown(build.version()))
        return ending(OnCard::Untried);
    const bool isKnownToItsCuda =
        release && capability.majorVersion() <= catalog.newestCapability(build.cuda).majorVersion();
    return ending(isKnownToItsCuda ? OnCard::Working : OnCard::Untried);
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

} // namespace gpuready
