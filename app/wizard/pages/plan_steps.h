#pragma once

#include "wizard/pages/page.h"

namespace gpuready::wizard {

/// Lists a plan's steps, each with where from and where to, and each variable before and after.
/// `done` marks them as carried out.
void addPlanSteps(Column& column, const Plan& plan, const Session& session, bool done);

} // namespace gpuready::wizard
