#include "planner/planner.h"

#include "base/lists.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/diagnosis.h"
#include "diagnosis/hardware.h"
#include "diagnosis/leftovers.h"
#include "diagnosis/package_rules.h"
#include "planner/package_plan.h"
#include "planner/placer.h"

namespace gpuready {
namespace {

/// The copy that a conda environment has of its own may be no better than the one that hid it.
bool stopsRepair(const Finding& finding)
{
    return finding.severity == Severity::Error && finding.code < Code::NumpyAbiMismatch;
}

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
        const QList<PackageChange> changes = m_options.variablesOnly ? QList<PackageChange>() : packageChanges();
        Plan plan = planFiles(m_options.allowPackages ? changes : QList<PackageChange>());
        plan.packageChanges = changes;
        plan.outlooks += m_refusals;
        plan.packagesAllowed = m_options.allowPackages;
        for (const PackageChange& change : m_options.allowPackages ? changes : QList<PackageChange>())
            plan.outlooks.append({change.python, change.framework, change.label, Placement::Packages});
        return plan;
    }

private:
    bool mayChangePackagesOf(const Python& python) const
    {
        return python.selected && m_options.packagesOnlyIn.value_or(python.executable) == python.executable;
    }

    QList<PackageChange> packageChanges()
    {
        QList<PackageChange> changes;
        // Without a working card, no build is better than another.
        for (const SubjectIndex index :
             checkCardAndDriver(m_inventory) ? QList<SubjectIndex>() : allSubjects(m_inventory)) {
            const Subject subject = index.in(m_inventory, m_catalog);
            if (!mayChangePackagesOf(subject.python) ||
                anyOf(changes, [&](const PackageChange& other) { return other.python == subject.python.executable; }))
                continue;
            const FrameworkReport report = assess(subject);
            const auto offer = m_options.target == Placement::Packages && report.verdict == Verdict::Fixable
                                   ? offerThatFits(subject)
                                   : std::nullopt;
            const auto change = offer ? replaceBuild(subject, *offer, m_options.packageSources)
                                      : mendPackages(subject, report, m_options.packageSources);
            const QString locked = whyPackagesAreLocked(subject);
            if (change && locked.isEmpty()) {
                changes.append(*change);
            } else if (change) {
                m_refusals.append({.python = change->python,
                                   .framework = change->framework,
                                   .label = change->label,
                                   .whyNot = locked,
                                   .needsSetup = subject.facts().canBeSetUp()});
            }
        }
        return changes;
    }

    /// A build that is about to be replaced gets its libraries in the next plan, once it is there.
    Plan planFiles(const QList<PackageChange>& changes)
    {
        QList<SubjectIndex> subjects = allSubjects(m_inventory);
        subjects.removeIf([&](SubjectIndex index) {
            const Subject subject = index.in(m_inventory, m_catalog);
            const auto replacesIt = [&](const PackageChange& change) {
                return change.python == subject.python.executable && change.framework == subject.framework.name &&
                       (!change.removed.isEmpty() || m_options.target == Placement::Packages);
            };
            return !subject.python.selected || anyOf(changes, replacesIt) ||
                   assess(subject).verdict != Verdict::Fixable;
        });
        clearLeftovers();
        if (!subjects.isEmpty())
            showHiddenCards();
        const QList<Finding> findings = diagnose(m_inventory, m_catalog).findings;
        const auto hasError = [&](Code code) {
            return anyOf(findings, [&](const Finding& finding) {
                return finding.code == code && finding.severity == Severity::Error;
            });
        };
        if (m_options.variablesOnly || hasError(Code::BadCudaPath))
            correctCudaPath();
        if (m_options.variablesOnly)
            repairVariables(subjects);
        else if (hasError(Code::PathMalformed))
            tidyPath({PathIssue::Kind::Malformed});

        QList<Outlook> outlooks;
        outlooks.resize(subjects.size());
        // One repair may bring what another lacked, so that a second run would otherwise find more to do.
        for (bool progressed = true; std::exchange(progressed, false);) {
            for (qsizetype i = 0; i < subjects.size(); ++i) {
                if (outlooks[i].placement)
                    continue;
                outlooks[i] = withOtherWays(repair(subjects[i]), subjects[i]);
                progressed |= outlooks[i].placement.has_value();
            }
        }
        Plan plan = m_draft.plan();
        plan.outlooks = outlooks;
        plan.notes = warningsOfNewHooks();
        for (const SubjectIndex index : std::as_const(subjects))
            plan.usedFiles += newlyLoaded(index);
        plan.usedFiles.removeDuplicates();
        return plan;
    }

    void clearLeftovers()
    {
        for (qsizetype i = 0; i < m_inventory.pythons.size() && !m_options.variablesOnly; ++i) {
            const Python& python = m_inventory.pythons[i];
            if (!python.selected || python.hook.isLocked)
                continue;
            const HookSettings kept = hookWithoutLeftovers(m_inventory, m_catalog, python);
            if (kept != python.hook.settings || !python.hook.idle.isEmpty())
                m_draft.setHook(i, kept);
        }
        for (const QString& entry : staleSearchEntries(m_draft.machine(), m_catalog))
            m_draft.dropFromPath(entry);
    }

    QStringList warningsOfNewHooks() const
    {
        QStringList notes;
        for (const SubjectIndex index : allSubjects(m_inventory)) {
            const Subject after = index.in(m_draft.machine(), m_catalog);
            if (after.python.hook.settings == m_inventory.pythons[index.python].hook.settings)
                continue;
            for (const Finding& finding : mergeAlike(checkNeighboursHooks(after, checkLibraries(after))))
                notes.append(joinSentences({finding.summary, finding.advice}));
        }
        return notes;
    }

    Outlook withOtherWays(Outlook outlook, SubjectIndex index) const
    {
        const Subject subject = index.in(m_inventory, m_catalog);
        if (m_options.variablesOnly) {
            const QList<LibraryStatus> problems = problemsOf(m_inventory, m_catalog, index);
            const LibraryStatus* atHand = findIf(problems, [](const LibraryStatus& problem) {
                return problem.problem == Code::LibraryNotOnPath && !problem.pathCanHelp;
            });
            if (atHand && !outlook.placement) {
                outlook.whyNot =
                    Tr::tr(
                        "The files are in %1. That folder on %2 would not help for long, or not at all. The full repair uses them, and downloads nothing for them.")
                        .arg(m_platform.parent(atHand->goodCopy), m_platform.searchVariable());
            }
            return outlook;
        }
        if (const auto offer = offerThatFits(subject); offer && mayChangePackagesOf(subject.python) &&
                                                       whyPackagesAreLocked(subject).isEmpty() &&
                                                       replaceBuild(subject, *offer, {}))
            outlook.alternative = subject.framework.title + u' ' + offer->version.toString();
        for (const LibraryStatus& problem : outlook.placement || m_options.packageSources.offline
                                                ? QList<LibraryStatus>()
                                                : problemsOf(m_inventory, m_catalog, index)) {
            const auto library = LibraryName::parse(m_platform, problem.module.soname);
            const auto hasIt = [&](const Supply& supply) {
                return !fittingFiles(supply, problem.module, subject).isEmpty();
            };
            if (library && problem.isError() && outlook.manualPage.isEmpty() && !anyOf(m_supplies, hasIt)) {
                outlook.manualPage = m_catalog.manualPage(library->component);
                outlook.whyNot = joinSentences(
                    {outlook.whyNot,
                     Tr::tr(
                         "For CUDA %1 it has to be downloaded by hand. An archive that you save in Downloads is picked up: %2")
                         .arg(subject.framework.cuda.toString(), outlook.manualPage)});
            }
        }
        return outlook;
    }

    /// A folder that goes on PATH for one library brings all its others along.
    QStringList newlyLoaded(SubjectIndex index) const
    {
        const auto loaded = [&](const Inventory& machine) {
            QStringList paths;
            for (const LibraryStatus& status : checkLibraries(index.in(machine, m_catalog)))
                paths.append(status.module.path);
            return paths;
        };
        const QStringList before = loaded(m_inventory);
        QStringList paths = loaded(m_draft.machine());
        paths.removeIf([&](const QString& path) { return before.contains(path) || !m_inventory.file(path); });
        return paths;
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

    void correctCudaPath()
    {
        if (const auto issue = findCudaPathIssue(m_draft.machine()); issue && !issue->corrected.isEmpty()) {
            Draft candidate = m_draft;
            candidate.setVariable("CUDA_PATH", issue->corrected);
            adopt(m_draft, candidate, m_catalog);
        }
    }

    /// One change may make another possible, so this goes on until a second run would find nothing.
    void repairVariables(const QList<SubjectIndex>& subjects)
    {
        for (bool changed = true; changed;) {
            changed = tidyPath({PathIssue::Kind::Malformed, PathIssue::Kind::Dead, PathIssue::Kind::Duplicate});
            for (const SubjectIndex index : subjects) {
                const Draft start = m_draft;
                changed |= Placer(start, index, m_catalog, m_supplies, false).pointVariablesAtCopies(m_draft);
            }
        }
    }

    bool tidyPath(const QList<PathIssue::Kind>& kinds)
    {
        const auto resolve = [&](const PathIssue& issue) {
            if (!issue.inUserPath || !kinds.contains(issue.kind))
                return false;
            Draft candidate = m_draft;
            candidate.resolve(issue);
            return adopt(m_draft, candidate, m_catalog);
        };
        bool changed = false;
        while (anyOf(findPathIssues(m_draft.machine()), resolve))
            changed = true;
        return changed;
    }

    QList<Placement> placements() const
    {
        if (m_options.variablesOnly || m_options.target == Placement::Packages)
            return {};
        if (m_options.target)
            return {*m_options.target};
        if (!m_platform.isWindows())
            return {Placement::Environment, Placement::PathOnly, Placement::User};
        return {Placement::PathOnly, Placement::CudaBin, Placement::User, Placement::Environment};
    }

    Outlook repair(SubjectIndex index)
    {
        Draft start = m_draft;
        const auto leak = checkUserSite(index.in(start.machine(), m_catalog));
        const bool hidesUserSite = leak && leak->severity == Severity::Error;
        if (hidesUserSite)
            start.hideUserSite(index.python);
        const Subject subject = index.in(start.machine(), m_catalog);
        Outlook outlook{subject.python.executable,
                        subject.framework.name,
                        subject.framework.label(),
                        {},
                        variablesCannotHelp(m_platform).message};
        if (m_options.target == Placement::Packages)
            outlook.whyNot =
                Tr::tr("No other version of it fits the libraries that you have, or changing packages is not allowed.");
        const bool changesHook = hidesUserSite || checkForeignHook(index.in(m_inventory, m_catalog));
        if (changesHook && m_options.variablesOnly)
            return outlook;
        const QList<Finding> ofOwnCopy = hidesUserSite ? assess(subject).findings : QList<Finding>();
        if (const Finding* obstacle = findIf(ofOwnCopy, stopsRepair)) {
            outlook.whyNot = obstacle->summary;
            return outlook;
        }
        const auto done = [&](Placement placement) {
            return Outlook{outlook.python, outlook.framework, outlook.label, placement};
        };
        if (works(start.machine(), m_catalog, index) && adopt(m_draft, start, m_catalog))
            return done(changesHook ? Placement::Environment : m_lastSharedPlacement);

        const Placer placer(start, index, m_catalog, m_supplies, m_options.mayElevate);
        for (const Placement placement : placements()) {
            const Result<Draft> candidate = placer.attempt(placement);
            if (candidate && adopt(m_draft, *candidate, m_catalog)) {
                if (placement != Placement::Environment)
                    m_lastSharedPlacement = placement;
                return done(placement);
            }
            outlook.whyNot =
                candidate ? Tr::tr("Putting the files there would break another Python.") : candidate.error().message;
        }
        return outlook;
    }

    const Inventory& m_inventory;
    const Catalog& m_catalog;
    const PlanOptions& m_options;
    Platform m_platform;
    QList<Supply> m_supplies;
    Draft m_draft;
    /// For the package changes that would help, and cannot be made.
    QList<Outlook> m_refusals;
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
