#include "planner/plan_text.h"

#include "base/lists.h"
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

QString originOf(const FileCopy& copy, Platform platform)
{
    return copy.archive.isEmpty() ? platform.parent(copy.from) : platform.fileName(copy.archive);
}

/// One group for each origin and destination. cuDNN's headers follow it in the plan, and stay with it.
QList<QList<FileCopy>> groupCopies(const QList<FileCopy>& copies, Platform platform)
{
    QList<QList<FileCopy>> groups;
    QList<FileCopy>* group = nullptr;
    for (const FileCopy& copy : copies) {
        if (!group || !isCudnnCompanion(platform.fileName(copy.to))) {
            group = findIf(groups, [&](const QList<FileCopy>& other) {
                return originOf(other.first(), platform) == originOf(copy, platform) &&
                       platform.parent(other.first().to) == platform.parent(copy.to);
            });
        }
        if (!group)
            group = &groups.emplace_back();
        group->append(copy);
    }
    return groups;
}

StepText describeCopies(const QList<FileCopy>& copies, Platform platform, Tense tense)
{
    QStringList titles;
    QStringList names;
    QStringList replaced;
    QStringList details{Tr::tr("From: %1").arg(originOf(copies.first(), platform))};
    for (const FileCopy& copy : copies) {
        names.append(platform.fileName(copy.to));
        if (const auto library = LibraryName::parse(platform, names.last()))
            titles.append(library->title());
        if (copy.replaces)
            replaced.append(names.last());
        details.append(Tr::tr("To: %1").arg(platform.parent(copy.to)));
    }
    titles.removeDuplicates();
    details.removeDuplicates();
    details.append(Tr::tr("Files: %1").arg(names.join(", ")));
    if (!replaced.isEmpty())
        details.append(Tr::tr("Replaces %1, and keeps a backup.").arg(replaced.join(", ")));
    if (copies.first().elevatedToolkit && tense == Tense::Planned)
        details.append(Tr::tr("Windows will ask for administrator rights. If you refuse, your own folder is used."));
    return {Tr::tr("Copy %1").arg(titles.join(", ")), details};
}

StepText describeHook(const HookChange& hook, Platform platform)
{
    if (hook.settings.isEmpty())
        return {Tr::tr("Remove the old start-up hook from %1").arg(hook.python), {hook.path}};
    QMap<QString, QStringList> namesIn;
    for (const QString& file : hook.settings.allFiles())
        namesIn[platform.parent(file)].append(platform.fileName(file));
    StepText step{Tr::tr("Add a start-up hook to %1").arg(hook.python), {Tr::tr("To: %1").arg(hook.path)}};
    for (auto it = namesIn.begin(); it != namesIn.end(); ++it)
        step.details.append(Tr::tr("It loads %1 from %2").arg(it->join(", "), it.key()));
    if (hook.settings.hidesUserSite)
        step.details.append(Tr::tr("It turns your per-user packages off in this environment. None is removed."));
    return step;
}

QStringList describeRuns(const QList<ToolRun>& runs)
{
    QStringList lines;
    for (const ToolRun& run : runs)
        lines.append(commandText(run.attempts.value(0)));
    return lines;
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

QList<StepText> describePlan(const Plan& plan, const Catalog& catalog, const QString& mirror, Tense tense)
{
    const Platform platform = catalog.platform();
    QList<StepText> steps;
    for (const Package& package : plan.packages)
        steps.append(describePackage(package, catalog, mirror));
    for (const QList<FileCopy>& group : groupCopies(plan.copies, platform))
        steps.append(describeCopies(group, platform, tense));
    if (plan.environment) {
        steps.append({Tr::tr("Make a new environment with %1").arg(plan.environment->label),
                      describeRuns(plan.environment->runs)});
        if (!plan.environment->kernelPath.isEmpty())
            steps.append({Tr::tr("Add a Jupyter kernel"), {Tr::tr("To: %1").arg(plan.environment->kernelPath)}});
    }
    for (const PackageChange& change : plan.packagesAllowed ? plan.packageChanges : QList<PackageChange>())
        steps.append(describePackageChange(change));
    for (const FileLink& link : plan.links)
        steps.append({Tr::tr("Add the link %1").arg(link.path), {Tr::tr("To: %1").arg(link.target)}});
    for (const HookChange& hook : plan.hooks)
        steps.append(describeHook(hook, platform));
    for (const VariableChange& change : plan.variables)
        steps.append(describeVariable(change, platform));
    return steps;
}

StepText describePackageChange(const PackageChange& change)
{
    const QString packages = change.packages.join(", ");
    StepText step{change.runs.isEmpty() ? Tr::tr("Fetch the wheels of %1").arg(packages)
                                        : Tr::tr("Install %1 in %2").arg(packages, change.python),
                  describeRuns(QList<ToolRun>{change.fetch} + change.runs)};
    if (!change.runs.isEmpty())
        step.details.append(Tr::tr("The packages that it replaces are backed up, so that undo needs no network."));
    return step;
}

QList<License> licensesOf(const Plan& plan, const Catalog& catalog)
{
    QStringList components;
    for (const Package& package : plan.packages) {
        if (package.needsNetwork())
            components.append(package.download.value().provides.first());
    }
    // A kit passes the files on.
    for (const FileCopy& copy : plan.kitFolder.isEmpty() ? QList<FileCopy>() : plan.copies)
        components.append(LibraryName::parse(catalog.platform(), catalog.platform().fileName(copy.to))
                              .value_or(LibraryName())
                              .component);
    QList<License> licenses;
    for (const QString& component : std::as_const(components)) {
        if (!licenses.contains(catalog.license(component)))
            licenses.append(catalog.license(component));
    }
    return licenses;
}

QString kitTerms()
{
    return Tr::tr(
        "NVIDIA's licences restrict passing its files on. Whoever hands this kit out, and whoever uses it, has to read and keep to them.");
}

} // namespace gpuready
