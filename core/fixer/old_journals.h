#pragma once

#include "steps/step.h"

namespace gpuready {

/// Formats 1 and 2 had one list for each kind of change, and named a backup by its place in that list.
Steps stepsOfOldJournal(const QJsonValue& json, Platform platform);

} // namespace gpuready
