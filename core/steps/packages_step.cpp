#include "steps/packages_step.h"

#include "packages/package_backup.h"
#include "packages/package_tools.h"
#include "steps/consulting.h"
#include "steps/files_in_use.h"
#include "steps/worksite.h"
#include "wording/steps.h"

namespace gpuready {

StepText PackagesStep::describe(Platform /*platform*/, Tense /*tense*/) const
{
    const QStringList commands = listOf(change.runs(), &ToolRun::text);
    return {say::installIn(change.packages().join(", "), change.python),
            change.reasons + change.breaks + commands + QStringList{say::packagesAreBackedUp()}};
}

Status PackagesStep::consult(Consulting& site)
{
    return site.askAbout(change);
}

Status PackagesStep::prepare(Applying& site)
{
    const auto foreseen = PackageTools(site.host, site.machine, site.task).foresee(change);
    RETURN_IF_FAILED(foreseen);
    replaced = *foreseen;
    backup = QString("packages-%1.tar").arg(site.backups++);

    // An installer that meets a file which it cannot replace stops half way.
    const Platform platform = site.platform();
    const QStringList folders =
        listOf(filesToReplace(site), [&](const QString& path) { return platform.parent(path); });
    for (const QString& folder : platform.unique(folders)) {
        if (site.files().facts(folder).isFolder() && !site.files().isWritable(folder))
            return Error{say::packagesReadOnly(folder)};
    }
    return {};
}

Status PackagesStep::apply(Applying& site)
{
    const QString path = site.backup(backup);
    site.task.begin(Stage::Change, say::backingUp(change.label));
    RETURN_IF_FAILED(backUpPackages(site.host, replaced, path, site.task));
    RETURN_IF_FAILED(site.tools().confirmPresent(path));
    // The backup took long enough for a notebook to be started.
    if (Status free = waitUntilFree(site.host, filesToReplace(site), site.task); !free) {
        // Without a backup, the roll-back knows that this change never began.
        std::ignore = site.files().remove(path);
        return free;
    }

    site.task.begin(Stage::Change, say::installing(change.packages().join(", ")));
    for (const ToolRun& run : change.runs())
        RETURN_IF_FAILED(PackageTools(site.host, site.machine, site.task).run(run, change.python));
    replaced.after = versionsNow(site.host, replaced, replaced.before.keys());
    replaced.newFiles.clear();
    return {};
}

void PackagesStep::revert(Reverting& site) const
{
    const QString path = site.backup(backup);
    const auto changedSince = restorePackages(site.host, replaced, path);
    if (!changedSince)
        return site.note(changedSince.error());
    if (!changedSince->isEmpty())
        return site.keep(changedSince->join(", "), path);
    std::ignore = site.files().remove(FileTools::temporaryFor(path));
    if (site.files().facts(path).exists())
        site.note(site.files().remove(path));
}

QStringList PackagesStep::filesToReplace(Worksite& site) const
{
    return filesOfStep(site.host, replaced);
}

} // namespace gpuready
