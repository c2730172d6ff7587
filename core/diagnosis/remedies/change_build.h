#pragma once

#include "diagnosis/card_fit.h"
#include "diagnosis/remedies/change_packages.h"
#include "wording/remedies.h"

namespace gpuready {

/// The offer in place of the framework and its add-ons.
inline PackageRequest requestFor(Subject subject, const Offer& offer)
{
    const FrameworkFacts facts = subject.facts();
    PackageRequest request{offer.packages, offer.condaPackages, offer.index};
    for (const Distribution& distribution : subject.framework.withAddOns())
        request.removed.append(distribution.name);
    if (subject.framework.gpu == GpuSupport::NotOnThisPlatform && !facts.cpuBuildOnWindows().isEmpty())
        request.removed.append(facts.cpuBuildOnWindows());
    request.removed.removeDuplicates();
    request.fromPip.removeIf(
        [&](const QString& name) { return facts.addOns().contains(name) && !request.removed.contains(name); });
    return request;
}

/// What can use the card where no build for this system is known to.
inline QStringList otherWaysToTheCard(Subject subject, const std::optional<Route>& route)
{
    const GpuInfo& gpu = subject.machine.gpu;
    const Framework& framework = subject.framework;
    const auto works = [](const std::optional<Route>& one) { return one && one->state == OnCard::Working; };
    QStringList sentences;
    if (framework.gpu == GpuSupport::NotOnThisPlatform &&
        works(findRoute(gpu, Catalog(Platform::Linux), framework.name)))
        sentences.append(say::useWsl(framework.title));
    if (works(route))
        return sentences;
    if (sentences.isEmpty())
        sentences.append(say::noBuildForCard(framework.title));
    if (const Detour detour = subject.facts().detour(); works(findRoute(gpu, subject.catalog, detour.through)))
        sentences.append(
            say::useDetour(detour.library, subject.catalog.framework(detour.through).title(), detour.setting));
    return sentences;
}

/// Another build in place of this one. A repair installs only one that is known to run.
inline Remedy changeBuild(Subject subject)
{
    const Version& python = subject.program.python.version;
    const auto route = findRoute(subject.machine.gpu, subject.catalog, subject.framework.name, python);
    QStringList sentences = otherWaysToTheCard(subject, route);
    if (!route)
        return joinSentences(sentences);
    if (route->needsNewerDriver)
        sentences.append(say::updateDriverFirst());
    if (route->state == OnCard::Untried)
        sentences.append(say::oneBuildUntried());

    const Offer& offer = route->offer;
    Remedy remedy = changePackages(subject, requestFor(subject, offer));
    if (!offer.supports(python)) {
        remedy = newEnvironment(subject, say::needsPythonFromTo(offer.oldestPython, offer.newestPython));
    } else if (remedy.packages && (route->needsNewerDriver || route->state == OnCard::Untried)) {
        remedy = say::run(commandsByHand(*remedy.packages, subject.framework.fromConda));
    }
    remedy.advice = joinSentences(sentences << remedy.advice);
    return remedy;
}

} // namespace gpuready
