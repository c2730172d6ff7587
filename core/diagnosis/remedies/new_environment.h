#pragma once

#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/remedy.h"
#include "diagnosis/subject.h"

namespace gpuready {

/// For an environment that cannot be given the build that it needs. `why` says so.
inline Remedy newEnvironment(Subject subject, const QString& why)
{
    if (!subject.facts().canBeSetUp())
        return joinSentences(
            {why,
             Tr::tr("Make a virtual environment of your own, and install %1 there.").arg(subject.framework.title)});
    const QString command =
        commandText({"gpuready", "setup", subject.framework.name, "--like", subject.program.executable});
    return joinSentences(
        {why, Tr::tr("\"New environment\" in the wizard makes one of your own, and so does: %1").arg(command)});
}

} // namespace gpuready
