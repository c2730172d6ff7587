#pragma once

#include "diagnosis/card_fit.h"
#include "diagnosis/remedies/change_packages.h"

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
        sentences.append(Tr::tr("In WSL2, which is Linux inside Windows, %1 can use your card.").arg(framework.title));
    if (works(route))
        return sentences;
    if (sentences.isEmpty())
        sentences.append(Tr::tr("No build of %1 is known to work with your card. Your code still runs on the CPU.")
                             .arg(framework.title));
    if (const Detour detour = subject.facts().detour(); works(findRoute(gpu, subject.catalog, detour.through)))
        sentences.append(Tr::tr("%1 can use the card through %2: install both, and set %3.")
                             .arg(detour.library, subject.catalog.framework(detour.through).title(), detour.setting));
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
        sentences.append(Tr::tr("Update the graphics driver first."));
    if (route->state == OnCard::Untried)
        sentences.append(Tr::tr("One build is untried on your card, and may work."));

    const Offer& offer = route->offer;
    Remedy remedy = changePackages(subject, requestFor(subject, offer));
    if (!offer.supports(python)) {
        remedy = newEnvironment(
            subject,
            Tr::tr("It needs Python %1 to %2.").arg(offer.oldestPython.toString(), offer.newestPython.toString()));
    } else if (remedy.packages && (route->needsNewerDriver || route->state == OnCard::Untried)) {
        remedy = Tr::tr("Run: %1").arg(commandsByHand(*remedy.packages, subject.framework.fromConda));
    }
    remedy.advice = joinSentences(sentences << remedy.advice);
    return remedy;
}

} // namespace gpuready
