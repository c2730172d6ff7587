#pragma once

#include "base/text.h"
#include "diagnosis/base_pythons.h"
#include "diagnosis/remedy.h"
#include "diagnosis/routes.h"
#include "diagnosis/subject.h"
#include "wording/plans.h"
#include "wording/remedies.h"

namespace gpuready {

/// For an environment that cannot be given the build that it needs. `why` says so.
inline Remedy newEnvironment(Subject subject, const QString& why)
{
    const Wish wish{.pythons = obtainablePythons(subject.machine)};
    const auto route = findRoute(subject.machine.gpu, subject.catalog, subject.framework.name, wish);
    if (!subject.facts().canBeSetUp() || !route || route->needsNewerDriver)
        return joinSentences({why, say::makeOwnEnvironment(subject.framework.title)});
    if (const Offer& offer = route->offer; !wish.hasPythonFor(offer)) {
        const QString label = subject.framework.title + u' ' + offer.version.toString();
        return joinSentences({why, say::noSuchPython(label, offer.oldestPython, offer.newestPython)});
    }
    const QString command =
        commandText({"gpuready", "setup", subject.framework.name, "--like", subject.program.executable});
    return joinSentences({why, say::makeNewEnvironment(command)});
}

} // namespace gpuready
