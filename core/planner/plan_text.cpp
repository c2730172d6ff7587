#include "planner/plan_text.h"

#include "base/text.h"
#include "base/tr.h"

namespace gpuready {
namespace {

StepText describePackage(const Package& package, const Catalog& catalog, const QString& mirror)
{
    const QString name = catalog.platform().fileName(package.archive);
    if (!package.needsNetwork())
        return {Tr::tr("Unpack %1").arg(name), {Tr::tr("From: %1").arg(package.archive)}};
    const Download& download = *package.download;
    StepText step{
        Tr::tr("Download %1 (%2)").arg(name, download.size > 0 ? sizeText(download.size) : Tr::tr("size unknown")),
        {Tr::tr("From: %1").arg(catalog.urls(download, mirror).value(0))}};
    if (download.sha256.isEmpty())
        step.details.append(Tr::tr(
            "No checksum is known for this old file. It comes from NVIDIA over HTTPS, and its contents are checked."));
    return step;
}

QList<StepText> describeCopies(const QList<FileCopy>& copies, Platform platform)
{
    QMap<std::pair<QString, QString>, QList<FileCopy>> groups;
    for (const FileCopy& copy : copies)
        groups[{platform.parent(copy.to), copy.archive.isEmpty() ? platform.parent(copy.from) : copy.archive}].append(
            copy);

    QList<StepText> steps;
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        QStringList names;
        QStringList replaced;
        for (const FileCopy& copy : *group) {
            names.append(platform.fileName(copy.to));
            if (copy.replaces)
                replaced.append(names.last());
        }
        StepText step{Tr::tr("Copy %1").arg(names.join(", ")),
                      {Tr::tr("From: %1").arg(group.key().second), Tr::tr("To: %1").arg(group.key().first)}};
        if (!replaced.isEmpty())
            step.details.append(Tr::tr("Replaces %1, and keeps a backup.").arg(replaced.join(", ")));
        if (group->first().elevatedToolkit)
            step.details.append(
                Tr::tr("Windows will ask for administrator rights. If you refuse, your own folder is used."));
        steps.append(step);
    }
    return steps;
}

StepText describeVariable(const VariableChange& change, Platform platform)
{
    const QString before = change.before ? change.before->text : QString();
    if (!change.after)
        return {Tr::tr("Remove your variable %1").arg(change.name), {Tr::tr("It was: %1").arg(before)}};
    if (change.ownEntries.isEmpty())
        return {Tr::tr("Set your variable %1").arg(change.name), {Tr::tr("To: %1").arg(change.after->text)}};

    StepText step{Tr::tr("Change your %1").arg(change.name)};
    const QStringList old = before.split(platform.listSeparator());
    const QStringList now = change.after->text.split(platform.listSeparator());
    for (const QString& entry : change.ownEntries) {
        if (now.count(entry) > old.count(entry))
            step.details.append(Tr::tr("Add: %1").arg(entry));
        else if (now.count(entry) < old.count(entry))
            step.details.append(
                (now.contains(entry) ? Tr::tr("Drop a duplicate of: %1") : Tr::tr("Drop: %1")).arg(entry));
        else if (now.indexOf(entry) < old.indexOf(entry))
            step.details.append(Tr::tr("Move forward: %1").arg(entry));
    }
    if (!platform.isWindows())
        step.details.append(Tr::tr("One line in each of your shell's start-up files makes this last."));
    // cmd.exe ignores a longer variable.
    if (platform.isWindows() && change.after->text.size() > 8191)
        step.details.append(
            Tr::tr("This PATH is very long. Some programs read only its start, which is where new entries go."));
    return step;
}

} // namespace

QList<StepText> describePlan(const Plan& plan, const Catalog& catalog, const QString& mirror)
{
    const Platform platform = catalog.platform();
    QList<StepText> steps;
    for (const Package& package : plan.packages)
        steps.append(describePackage(package, catalog, mirror));
    steps += describeCopies(plan.copies, platform);
    for (const HookChange& hook : plan.hooks) {
        StepText step{Tr::tr("Add a start-up hook to %1").arg(hook.python), {Tr::tr("To: %1").arg(hook.path)}};
        for (const QString& file : hook.settings.files)
            step.details.append(Tr::tr("It loads %1").arg(file));
        steps.append(step);
    }
    for (const VariableChange& change : plan.variables)
        steps.append(describeVariable(change, platform));
    return steps;
}

QList<License> licensesOf(const Plan& plan, const Catalog& catalog)
{
    QList<License> licenses;
    for (const Package& package : plan.packages) {
        if (package.needsNetwork() && !licenses.contains(catalog.license(*package.download)))
            licenses.append(catalog.license(*package.download));
    }
    return licenses;
}

} // namespace gpuready
