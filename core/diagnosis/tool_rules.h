#pragma once

#include "diagnosis/libraries.h"

namespace gpuready {

/// The finding for a file of the toolkit that the framework cannot find.
Finding describeMissingTool(const Tool& tool, Subject subject, const QList<LibraryStatus>& libraries);
/// The requirement that brings the file, from conda for a framework that came from there, if conda has it.
QString packageOfTool(const Tool& tool, Subject subject, const QList<LibraryStatus>& libraries);

/// Tells pip's answers of packageOfTool() from conda's.
inline bool isWheel(const QString& package)
{
    return package.startsWith("nvidia-");
}

} // namespace gpuready
