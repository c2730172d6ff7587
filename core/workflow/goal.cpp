#include "workflow/goal.h"

#include "steps/fetch_step.h"

namespace gpuready {

Result<Plan> Situation::planWithArchives(const Planning& planning) const
{
    const auto given = sources.givenArchives(survey.inventory, task);
    RETURN_IF_FAILED(given);
    RETURN_IF_FAILED(sources.checkContents(survey, task));
    const QList<Supply> archives = *given + sources.downloads(options.packageSources.offline);
    const Plan plan = planning(archives);
    const bool needsMore = !plan.steps.all<FetchStep>().isEmpty() || plan.leavesSomethingBroken();
    if (!needsMore || survey.inventory.archives.isEmpty())
        return plan;
    return planning(archives + sources.archivesInDownloads(survey.inventory, task));
}

} // namespace gpuready
