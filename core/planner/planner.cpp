#include "planner/planner.h"

#include "base/lists.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/diagnosis.h"
#include "diagnosis/hardware.h"
#include "planner/draft.h"
#include "planner/trial.h"

namespace gpuready {
namespace {

class Planner {
public:
    Planner(const Inventory& inventory, const Catalog& catalog, const QList<Supply>& packages,
            const PlanOptions& options)
        : m_inventory(inventory), m_catalog(catalog), m_options(options), m_platform(inventory.platform),
          m_supplies(folderSupplies(inventory) + packages), m_draft(inventory)
    {
        std::ranges::stable_sort(m_supplies, {}, &Supply::rank);
    }

    Plan run()
    {
        QList<SubjectIndex> subjects = allSubjects(m_inventory);
        subjects.removeIf([&](SubjectIndex index) {
            const Subject subject = index.in(m_inventory);
            return !subject.python.selected || assess(m_inventory, m_catalog, subject).verdict != Verdict::Fixable;
        });
        if (!subjects.isEmpty())
            showHiddenCards();
        if (m_options.variablesOnly)
            repairVariables(subjects);
        else if (anyOf(diagnose(m_inventory, m_catalog).findings, isMalformedPathError))
            tidyPath({PathIssue::Kind::Malformed});

        QList<Outlook> outlooks;
        for (const SubjectIndex index : std::as_const(subjects))
            outlooks.append(repair(index));
        Plan plan = m_draft.plan();
        plan.outlooks = outlooks;
        for (const SubjectIndex index : std::as_const(subjects))
            plan.usedFiles += newlyLoaded(index);
        plan.usedFiles.removeDuplicates();
        return plan;
    }

private:
    static bool isMalformedPathError(const Finding& finding)
    {
        return finding.code == Code::PathMalformed && finding.severity == Severity::Error;
    }

    /// A folder that goes on PATH for one library brings all its others along.
    QStringList newlyLoaded(SubjectIndex index) const
    {
        const auto loaded = [&](const Inventory& machine) {
            QStringList paths;
            for (const LibraryStatus& status : checkLibraries(machine, m_catalog, index.in(machine)))
                paths.append(status.module.path);
            return paths;
        };
        const QStringList before = loaded(m_inventory);
        QStringList paths = loaded(m_draft.machine());
        paths.removeIf([&](const QString& path) { return before.contains(path) || !m_inventory.file(path); });
        return paths;
    }

    bool works(const Draft& draft, SubjectIndex index) const
    {
        return !anyOf(problemsOf(draft.machine(), m_catalog, index), std::mem_fn(&LibraryStatus::isError));
    }

    bool has(const Draft& draft, SubjectIndex index, const QString& name) const
    {
        return !anyOf(problemsOf(draft.machine(), m_catalog, index),
                      [&](const LibraryStatus& problem) { return problem.module.name == name; });
    }

    /// Takes `candidate` in place of `draft` unless some framework would be worse off.
    bool adopt(Draft& draft, const Draft& candidate) const
    {
        if (harms(draft.machine(), candidate.machine(), m_catalog))
            return false;
        draft = candidate;
        return true;
    }

    void showHiddenCards()
    {
        const QString name = "CUDA_VISIBLE_DEVICES";
        if (checkVisibleDevices(m_draft.machine()))
            m_draft.setVariable(name, std::nullopt);
        // The system's value cannot be removed, only overridden.
        if (checkVisibleDevices(m_draft.machine()))
            m_draft.setVariable(name, QString("0"));
    }

    /// One change may make another possible, so this goes on until a second run would find nothing.
    void repairVariables(const QList<SubjectIndex>& subjects)
    {
        if (const auto issue = findCudaPathIssue(m_draft.machine()); issue && !issue->corrected.isEmpty()) {
            Draft candidate = m_draft;
            candidate.setVariable("CUDA_PATH", issue->corrected);
            adopt(m_draft, candidate);
        }
        for (bool changed = true; changed;) {
            changed = tidyPath({PathIssue::Kind::Malformed, PathIssue::Kind::Dead, PathIssue::Kind::Duplicate});
            for (const SubjectIndex index : subjects)
                changed |= pointPathAtCopies(m_draft, index);
        }
    }

    bool tidyPath(const QList<PathIssue::Kind>& kinds)
    {
        const auto resolve = [&](const PathIssue& issue) {
            if (!issue.inUserPath || !kinds.contains(issue.kind))
                return false;
            Draft candidate = m_draft;
            candidate.resolve(issue);
            return adopt(m_draft, candidate);
        };
        bool changed = false;
        while (anyOf(findPathIssues(m_draft.machine()), resolve))
            changed = true;
        return changed;
    }

    /// Keeps every move that wins one more library. Returns whether there was any.
    bool pointPathAtCopies(Draft& draft, SubjectIndex index) const
    {
        const auto mend = [&](const LibraryStatus& problem) {
            return problem.isError() && anyOf(m_supplies, [&](const Supply& supply) {
                       const auto files = fittingFiles(m_catalog, supply, problem.module.name, index.in(m_inventory));
                       if (files.isEmpty() || !supply.folder.isDependable())
                           return false;
                       Draft candidate = draft;
                       return candidate.putFirstOnPath(supply.folder.path) &&
                              has(candidate, index, problem.module.name) && adopt(draft, candidate);
                   });
        };
        bool changed = false;
        while (anyOf(problemsOf(draft.machine(), m_catalog, index), mend))
            changed = true;
        return changed;
    }

    QList<Placement> placements() const
    {
        if (m_options.variablesOnly)
            return {};
        if (m_options.target)
            return {*m_options.target};
        if (!m_platform.isWindows())
            return {Placement::Environment, Placement::PathOnly, Placement::User};
        return {Placement::PathOnly, Placement::CudaBin, Placement::User, Placement::Environment};
    }

    Outlook repair(SubjectIndex index)
    {
        const Subject subject = index.in(m_inventory);
        Outlook outlook{subject.python.executable, subject.framework.name, subject.framework.label()};
        if (works(m_draft, index)) {
            outlook.placement = m_lastSharedPlacement;
            return outlook;
        }
        outlook.whyNot = Tr::tr("Changing %1 alone cannot repair it.").arg(m_platform.searchVariable());
        for (const Placement placement : placements()) {
            const Result<Draft> candidate = attempt(placement, index);
            if (candidate && adopt(m_draft, *candidate)) {
                if (placement != Placement::Environment)
                    m_lastSharedPlacement = placement;
                return {outlook.python, outlook.framework, outlook.label, placement};
            }
            outlook.whyNot =
                candidate ? Tr::tr("Putting the files there would break another Python.") : candidate.error().message;
        }
        return outlook;
    }

    /// A library that is put in place may ask for more, such as cuDNN's parts, so this looks again after each.
    Result<Draft> attempt(Placement placement, SubjectIndex index) const
    {
        Draft draft = m_draft;
        if (placement == Placement::PathOnly) {
            pointPathAtCopies(draft, index);
            if (works(draft, index))
                return draft;
            return Error{Tr::tr("Changing %1 alone cannot repair it.").arg(m_platform.searchVariable())};
        }
        QStringList tried;
        while (true) {
            const QList<LibraryStatus> problems = problemsOf(draft.machine(), m_catalog, index);
            const LibraryStatus* next = findIf(problems, [&](const LibraryStatus& problem) {
                return problem.isError() || !tried.contains(problem.module.name);
            });
            if (!next)
                return draft;
            const QString name = next->module.name;
            if (tried.contains(name))
                return Error{Tr::tr("A fitting %1 in that place would not be the one that loads.").arg(name)};
            tried.append(name);

            const Supply* supply = findIf(m_supplies, [&](const Supply& candidate) {
                // What may not be needed is not worth a download.
                return (next->isError() || candidate.rank != Supply::Rank::Network) &&
                       !fittingFiles(m_catalog, candidate, name, index.in(m_inventory)).isEmpty();
            });
            if (supply)
                RETURN_IF_FAILED(place(draft, placement, index, *supply, name));
            else if (next->isError())
                return noSupply(name, index.in(m_inventory));
        }
    }

    Error noSupply(const QString& name, Subject subject) const
    {
        QStringList sentences{
            Tr::tr(
                "No fitting %1 was found on this computer or among the downloads on offer. Add a folder or an archive that has it.")
                .arg(name)};
        for (const LibraryFile* copy : m_inventory.copiesOf(name)) {
            if (const auto fault = findFault(m_platform, *copy, name, subject))
                sentences.append(fault->reason);
        }
        return {joinSentences(sentences)};
    }

    Status place(Draft& draft, Placement placement, SubjectIndex index, const Supply& supply, const QString& name) const
    {
        const Subject subject = index.in(m_inventory);
        const QList<LibraryFile> files = fittingFiles(m_catalog, supply, name, subject);
        const bool isCudnn = LibraryName::parse(m_platform, name)->isCudnn();
        const QString ours = m_platform.join(m_inventory.dataFolder, "cuda");

        if (placement == Placement::Environment) {
            if (subject.python.hook.path.isEmpty())
                return Error{Tr::tr("This Python has no folder in which a start-up hook could be written.")};
            const QString folder =
                m_platform.join(ours, "environments/" + environmentId(m_platform, subject.python.prefix));
            draft.addToHook(index.python, supply.folder.isDependable()
                                              ? pathsOf(files)
                                              : draft.copy(supply, files, folder, Folder::Role::Environment));
            return {};
        }

        QString folder = m_platform.join(ours, u'v' + subject.framework.cuda.toString() +
                                                   (m_platform.isWindows() ? QString("/bin") : QString("/lib")));
        if (placement == Placement::CudaBin) {
            const Result<Toolkit> toolkit = toolkitFor(subject.framework);
            RETURN_IF_FAILED(toolkit);
            folder = toolkit->libraryFolder;
            draft.copy(supply, files, folder, Folder::Role::Toolkit,
                       toolkit->writable ? std::nullopt : std::optional(*toolkit));
            if (isCudnn && !m_platform.same(supply.folder.path, folder))
                draft.copyCompanions(supply, *toolkit);
        } else if (supply.folder.role == Folder::Role::Toolkit && supply.folder.isDependable() && !isCudnn) {
            folder = supply.folder.path;
        } else {
            draft.copy(supply, files, folder, Folder::Role::Toolkit);
        }
        if (!has(draft, index, name) && !draft.putFirstOnPath(folder))
            return Error{
                Tr::tr("The name of the folder %1 cannot stand in %2.").arg(folder, m_platform.searchVariable())};
        return {};
    }

    Result<Toolkit> toolkitFor(const Framework& framework) const
    {
        QList<Toolkit> matching = m_inventory.toolkits;
        matching.removeIf([&](const Toolkit& toolkit) {
            const Folder* folder = m_inventory.folder(toolkit.libraryFolder);
            return !m_catalog.interchangeable(framework.cuda, toolkit.version) || !folder || !folder->isDependable();
        });
        std::stable_partition(matching.begin(), matching.end(),
                              [&](const Toolkit& toolkit) { return toolkit.version == framework.cuda; });
        if (matching.isEmpty())
            return Error{Tr::tr("No CUDA %1 toolkit is installed.").arg(framework.cuda.toString())};
        if (!matching.first().writable && !m_options.mayElevate)
            return Error{Tr::tr("Only an administrator can write into %1.").arg(matching.first().libraryFolder)};
        return matching.first();
    }

    const Inventory& m_inventory;
    const Catalog& m_catalog;
    const PlanOptions& m_options;
    Platform m_platform;
    QList<Supply> m_supplies;
    Draft m_draft;
    /// A framework that needs nothing of its own was repaired by this.
    Placement m_lastSharedPlacement = Placement::PathOnly;
};

} // namespace

Plan makePlan(const Inventory& inventory, const Catalog& catalog, const QList<Supply>& packages,
              const PlanOptions& options)
{
    return Planner(inventory, catalog, packages, options).run();
}

} // namespace gpuready
