#include "steps/environment_step.h"

#include "packages/environment_contents.h"
#include "packages/installed_packages.h"
#include "packages/package_tools.h"
#include "steps/worksite.h"
#include "wording/steps.h"

namespace gpuready {

StepText EnvironmentStep::describe(Platform /*platform*/, Tense /*tense*/) const
{
    return {say::makeEnvironment(label),
            listOf(recipe.runs(), &ToolRun::text) + recipe.ofConda.lines() + recipe.ofWheels.lines()};
}

Needs EnvironmentStep::needs() const
{
    return installerNeeds(recipe.answers());
}

Status EnvironmentStep::prepare(Applying& site)
{
    // Whatever is in this folder afterwards counts as ours.
    if (site.files().facts(made.prefix).exists())
        return changedMeanwhile(made.prefix);
    site.newFolders += site.tools().missingFolders(site.platform().parent(made.prefix));
    constexpr qint64 usualBytes = 6LL * 1000 * 1000 * 1000;
    return site.tools().requireSpace(made.prefix, usualBytes);
}

Status EnvironmentStep::apply(Applying& site)
{
    site.task.begin(Stage::Change, say::makingEnvironment(label));
    RETURN_IF_FAILED(site.tools().makeFolders(site.platform().parent(made.prefix)));
    const Status filled = recipe.carryOut(site);
    // Also after a failure, for the roll-back.
    const Status listed = listEnvironment(site.host, made.prefix, site.environmentList);
    RETURN_IF_FAILED(filled);
    RETURN_IF_FAILED(listed);
    made.packages = packageRecordsIn(site.host, made.prefix);
    return {};
}

void EnvironmentStep::revert(Reverting& site) const
{
    const auto wasThere = [&](const QString& record) { return made.packages.contains(record); };
    if (made.packages.isEmpty() || allOf(packageRecordsIn(site.host, made.prefix), wasThere))
        site.note(removeOurs(site));
    else
        site.keep(made.prefix);
}

Status EnvironmentStep::removeOurs(Reverting& site) const
{
    EnvironmentContents contents = sortEnvironment(site.host, made, site.environmentList);
    // The records go last, so that a second try still knows what to remove.
    std::stable_partition(contents.ourFiles.begin(), contents.ourFiles.end(), [](const QString& path) {
        return !path.contains(".dist-info") && !path.contains("conda-meta");
    });
    for (const QString& path : std::as_const(contents.ourFiles))
        RETURN_IF_FAILED(site.files().remove(path));
    for (const QString& folder : std::as_const(contents.ourFolders))
        RETURN_IF_FAILED(site.tools().removeIfEmpty(folder));

    constexpr qsizetype named = 20;
    for (const QString& path : contents.theirs.mid(0, named))
        site.kept.append(say::yoursWasKept(path));
    if (contents.theirs.size() > named)
        site.kept.append(say::moreOfYoursKept(made.prefix));
    return {};
}

QStringList EnvironmentStep::filesToReplace(Worksite& site) const
{
    return sortEnvironment(site.host, made, site.environmentList).ourFiles;
}

} // namespace gpuready
