#pragma once

#include "download/download.h"
#include "planner/planner.h"
#include "workflow/sources.h"

namespace gpuready {

struct SetupOptions {
    /// Empty when the requirements name one.
    QString framework;
    Version version;
    /// A requirements.txt or environment.yml, or empty.
    QString requirementsFile;
    /// A Python whose other packages come along, with a Jupyter kernel; or empty.
    QString like;
};

struct RepairOptions {
    ScanOptions scan;
    PlanOptions plan;
    /// Folders and archives.
    QStringList sources;
    bool offline = false;
    QString mirror;
    Patience patience;
    /// Either makes the repair something else: a new environment, or a kit in this folder.
    std::optional<SetupOptions> setup;
    QString kitFolder;
};

struct RepairOutcome {
    std::optional<Journal> journal;
    bool elevationRefused = false;
    QList<Proof> proofs;
    /// The terminals and editors that are open, and so still have the old variables.
    QStringList programsToRestart;
    /// For a kit, which has no journal.
    qsizetype kitFiles = 0;

    /// False when the checked files or a changed machine called for another plan. Nothing was changed then:
    /// show Repair::plan() and ask again.
    bool isDone() const { return journal || kitFiles > 0; }
};

/// One repair, from its plan to its proof.
class Repair {
public:
    Repair(const Workspace& workspace, RepairOptions options);
    ~Repair();
    Q_DISABLE_COPY_MOVE(Repair)

    /// Scans and plans. Changes nothing.
    Status prepare(Task& task);
    /// The user has agreed to the package changes that plan() only showed. Call prepare() again.
    void allowPackages() { m_options.plan.allowPackages = true; }
    /// Call it only with the user's consent to plan() and its licences. A cancel, even during the proof, rolls back;
    /// a proof that fails leaves the repair in place.
    Result<RepairOutcome> run(Task& task);
    /// Both, for a user who has agreed to whatever the plan turns out to be. An empty plan gives no journal.
    Result<RepairOutcome> runEveryPlan(Task& task);

    /// After a repair: the plan that was carried out, and the machine as it is now.
    const Plan& plan() const { return m_plan; }
    const Survey& survey() const { return m_survey; }
    const RepairOptions& options() const { return m_options; }

private:
    Plan planWith(const QList<Supply>& packages) const;
    void noteFilesInUse();
    Status confirmBuilds() const;
    Result<RepairOutcome> change(Task& task);
    Status stage(Task& task);
    /// Plans again from the real files. Returns whether the user's consent still covers the plan.
    Result<bool> replan(Task& task);
    bool isCoveredBy(const Plan& approved) const;
    Status proveRepair(RepairOutcome& outcome, Task& task);
    void release();

    const Workspace& m_workspace;
    RepairOptions m_options;
    Sources m_sources;
    Survey m_survey;
    Plan m_plan;
    /// Held from the first run() on, since the staged files outlive a run that ends in a new plan.
    std::unique_ptr<FileLock> m_lock;
    int m_stagedCount = 0;
};

} // namespace gpuready
