#include "steps/copy_step.h"

#include "steps/fetch_step.h"
#include "wording/steps.h"

namespace gpuready {

namespace {

QString originOf(const FileCopy& copy, Platform platform)
{
    return copy.archive.isEmpty() ? platform.parent(copy.from) : platform.fileName(copy.archive);
}

} // namespace

CopyStep::CopyStep(const QList<FileCopy>& copies)
    : StepOf(listOf(copies,
                    [](const FileCopy& copy) {
                        return FileChange{copy.to, copy.from};
                    })),
      copies(copies)
{
}

QList<CopyStep> CopyStep::grouped(const QList<FileCopy>& copies, Platform platform)
{
    QList<QList<FileCopy>> groups;
    QList<FileCopy>* group = nullptr;
    for (const FileCopy& copy : copies) {
        const auto isAlike = [&](const QList<FileCopy>& other) {
            return originOf(other.first(), platform) == originOf(copy, platform) &&
                   platform.parent(other.first().to) == platform.parent(copy.to);
        };
        if (!group || !isCudnnCompanion(platform.fileName(copy.to)))
            group = findIf(groups, isAlike);
        if (!group)
            group = &groups.emplace_back();
        group->append(copy);
    }
    return listOf(groups, [](const QList<FileCopy>& one) { return CopyStep(one); });
}

StepText CopyStep::describe(Platform platform, Tense tense) const
{
    QStringList titles;
    QStringList names;
    QStringList replaced;
    QStringList details{say::from(originOf(copies.value(0), platform))};
    for (const FileCopy& copy : copies) {
        names.append(platform.fileName(copy.to));
        if (const auto library = LibraryName::parse(platform, names.last()))
            titles.append(library->title());
        if (copy.replaces)
            replaced.append(names.last());
        details.append(say::to(platform.parent(copy.to)));
    }
    titles.removeDuplicates();
    details.removeDuplicates();
    details.append(say::fileNames(names.join(", ")));
    if (!replaced.isEmpty())
        details.append(say::replacesWithBackup(replaced.join(", ")));
    if (needs().administrator && tense == Tense::Planned)
        details.append(say::willAskForAdministrator());
    return {say::copy(titles.join(", ")), details};
}

Needs CopyStep::needs() const
{
    Needs needs;
    for (const FileCopy& copy : copies) {
        needs.keptBytes += copy.size;
        needs.stagingBytes += copy.archive.isEmpty() ? 0 : copy.size;
        needs.administrator |= copy.isElevated;
    }
    return needs;
}

void CopyStep::affect(Inventory& machine) const
{
    for (const FileCopy& copy : copies) {
        if (copy.library)
            machine.put(*copy.library, copy.roleOfFolder);
    }
}

bool CopyStep::isCoveredBy(const Steps& approved, Platform platform) const
{
    const QList<FileCopy> shown = copiesIn(approved);
    return allOf(copies, [&](const FileCopy& copy) { return wasShown(copy, shown, approved, platform); });
}

QList<FileCopy> copiesIn(const Steps& steps)
{
    QList<FileCopy> copies;
    for (const CopyStep& step : steps.all<CopyStep>())
        copies += step.copies;
    return copies;
}

bool wasShown(const FileCopy& copy, const QList<FileCopy>& shown, const Steps& approved, Platform platform)
{
    if (const FileCopy* same = findIf(shown, [&](const FileCopy& other) { return platform.same(other.to, copy.to); }))
        return same->replaces || !copy.replaces;
    // A download's list of files was a prediction, and so may lack some.
    const auto broughtIt = [&](const FetchStep& fetch) {
        return fetch.archive.download && fetch.archive.path == copy.archive;
    };
    const auto goesBeside = [&](const FileCopy& other) {
        return platform.same(platform.parent(other.to), platform.parent(copy.to));
    };
    return anyOf(approved.all<FetchStep>(), broughtIt) &&
           (isCudnnCompanion(platform.fileName(copy.to)) || anyOf(shown, goesBeside));
}

} // namespace gpuready
