#pragma once

#include "steps/step.h"
#include "wizard/pages/page.h"

namespace gpuready::wizard {

/// Lists a plan's steps, each with where from and where to.
void addPlanSteps(Column& column, const Steps& steps, Platform platform, Tense tense);

} // namespace gpuready::wizard
