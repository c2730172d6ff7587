#include "planner/kit_plan.h"

#include "base/lists.h"
#include "planner/package_plan.h"
#include "planner/trial.h"
#include "steps/fetch_packages_step.h"
#include "steps/fetch_step.h"
#include "steps/hook_step.h"
#include "steps/kit_step.h"

namespace gpuready {
namespace {

/// By the name that each is asked for. `repair` puts all its files in hooks.
QMap<QString, FileCopy> librariesOf(Subject subject, const FrameworkReport& report, const Plan& repair)
{
    const Platform platform = subject.platform();
    QMap<QString, FileCopy> files;
    const auto take = [&](const LibraryFile& file) {
        files[file.binary.ownName] = {.from = file.path, .size = file.size};
    };
    for (const LibraryStatus& status : report.libraries) {
        const LibraryFile* file = subject.machine.file(status.module.path);
        // What is inside the framework's own folder comes with its wheel.
        if (!file || status.problem || platform.contains(subject.framework.folder, file->path))
            continue;
        const Supply folder{.folder = *subject.machine.folder(platform.parent(file->path))};
        std::ranges::for_each(fittingFiles(folder, status.module, subject) << *file, take);
    }
    const QList<FileCopy> copies = copiesIn(repair.steps);
    for (const HookStep& hook : repair.steps.all<HookStep>()) {
        if (hook.path != subject.program.hook.path)
            continue;
        for (const QString& path : hook.settings.files.value(subject.framework.module)) {
            if (const FileCopy* copy = findIf(copies, [&](const FileCopy& one) { return one.to == path; }))
                files[platform.fileName(path)] = *copy;
            else if (const LibraryFile* file = subject.machine.file(path))
                take(*file);
        }
    }
    return files;
}

} // namespace

Plan planKit(const Inventory& inventory, const Catalog& catalog, const QList<Supply>& packages, PlanOptions options,
             const QString& folder)
{
    const Platform platform = inventory.platform;
    const bool withWheels = std::exchange(options.allowPackages, false);
    options.target = Placement::Environment;
    const Plan repair = makePlan(inventory, catalog, packages, options);
    Plan plan{.outlooks = repair.outlooks, .notes = {Kit::terms()}};
    for (const FetchStep& fetch : repair.steps.all<FetchStep>())
        plan.steps.add(fetch);
    KitStep kit;
    kit.folder = folder;

    for (const SubjectIndex index : allSubjects(inventory)) {
        const Subject subject = index.in(inventory, catalog);
        if (!subject.program.selected || subject.framework.gpu != GpuSupport::Yes)
            continue;
        const QString own =
            QStringList{platform.name(), subject.framework.name, majorMinor(subject.framework.version()).toString(),
                        "cuda" + subject.framework.cuda.toString()}
                .join(u'-');
        const QMap<QString, FileCopy> files = librariesOf(subject, assess(subject), repair);
        for (auto it = files.begin(); it != files.end(); ++it) {
            const FileCopy copy{it->from, platform.join(folder, own + u'/' + it.key()), it->size, false, it->archive};
            if (anyOf(kit.copies, [&](const FileCopy& other) { return platform.same(other.to, copy.to); }))
                continue;
            kit.copies.append(copy);
            // A kit passes the files on.
            kit.licenses.append(
                catalog.license(LibraryName::parse(platform, it.key()).value_or(LibraryName()).component));
            if (copy.archive.isEmpty())
                plan.usedFiles.append(copy.from);
        }
        const auto wheels = fetchInstalled(subject, options.packageSources);
        if (wheels)
            (withWheels ? plan.steps : plan.offered).add(FetchPackagesStep(*wheels));
        if (wheels && withWheels)
            kit.wheelFolders.append(wheels->wheels.folder);
    }
    if (!kit.copies.isEmpty() || !kit.wheelFolders.isEmpty())
        plan.steps.add(kit);
    return plan;
}

} // namespace gpuready
