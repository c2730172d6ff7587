#pragma once

#include "wizard/widgets/marks.h"
#include "workflow/workspace.h"

namespace gpuready::wizard {

struct Link {
    QString title;
    QString detail;
    Mark mark = Mark::Unknown;
};

/// Card, driver, CUDA, cuDNN, Python and framework, with nothing known of any.
QList<Link> emptyChain();
/// The same for one framework. `environment` and `report` are null where there is none.
QList<Link> chainOf(const Survey& survey, const EnvironmentReport* environment, const FrameworkReport* report);

} // namespace gpuready::wizard
