#include "planner/kit_plan.h"

#include "base/lists.h"
#include "planner/package_plan.h"
#include "planner/plan_text.h"
#include "planner/trial.h"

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
    const HookChange* hook =
        findIf(repair.hooks, [&](const HookChange& one) { return one.path == subject.program.hook.path; });
    for (const QString& path : hook ? hook->settings.files.value(subject.framework.module) : QStringList()) {
        if (const FileCopy* copy = findIf(repair.copies, [&](const FileCopy& one) { return one.to == path; }))
            files[platform.fileName(path)] = *copy;
        else if (const LibraryFile* file = subject.machine.file(path))
            take(*file);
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
    Plan plan{.packages = repair.packages,
              .outlooks = repair.outlooks,
              .packagesAllowed = withWheels,
              .kitFolder = folder,
              .notes = {kitTerms()}};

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
            if (anyOf(plan.copies, [&](const FileCopy& other) { return platform.same(other.to, copy.to); }))
                continue;
            plan.copies.append(copy);
            if (copy.archive.isEmpty())
                plan.usedFiles.append(copy.from);
        }
        if (const auto wheels = fetchInstalled(subject, options.packageSources))
            plan.packageChanges.append(*wheels);
    }
    return plan;
}

} // namespace gpuready
