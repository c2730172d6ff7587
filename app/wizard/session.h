#pragma once

#include "workflow/goal_runner.h"
#include "workflow/storage.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

namespace gpuready::wizard {

/// Work that has a progress page and a result page.
enum class Action { Repair, FixPath, Verify, Undo };

/// What the plan page shows. A value, because the GoalRunner behind it belongs to the worker thread.
struct PlanView {
    Plan plan;
    std::optional<Error> error;
    /// Free bytes on the drive that the files go to; negative when unknown.
    qint64 freeSpace = -1;
    /// Why the user sees a plan for the second time.
    QString notice;
    /// A better drive, when the plan needs much of the room that there is.
    std::optional<DriveRoom> roomier;
};

struct ActionResult {
    Action action = Action::Repair;
    std::optional<Error> error;
    Plan plan;
    RunOutcome outcome;
    std::optional<UndoReport> undone;
};

/// The wizard's state, without widgets. All work runs on one worker thread, in order; a new job outdates
/// the last, and only the newest result arrives.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const Workspace& workspace, Request options);
    ~Session() override;

    const Workspace& workspace() const { return m_workspace; }
    const Request& options() const { return m_options; }
    /// No value while the first check runs, or when it failed.
    const std::optional<Survey>& survey() const { return m_survey; }
    /// Why the last check failed, or the last added Python was refused.
    const QString& checkError() const { return m_checkError; }
    const PlanView& planView() const { return m_planView; }
    const ActionResult& result() const { return m_result; }
    bool isBusy() const { return m_task != nullptr; }
    bool isActing() const { return m_acting; }

    void check();
    /// Checks again, and remembers the Python if it is one.
    void addPython(const QString& path);
    /// The folder or interpreter that was added for the last check, or empty.
    const QString& addedPython() const { return m_addedPython; }

    /// Packages are changed in this Python alone. Empty until the overview has listed one.
    QString chosenPython() const { return m_options.plan.packagesOnlyIn.value_or(QString()); }
    void choosePython(const QString& python) { m_options.plan.packagesOnlyIn = python; }
    /// Whether other packages would help the chosen Python, where files cannot.
    bool packagesCanHelp() const;

    /// Both end in storageChanged().
    void readStorage(bool clearsCache = false);
    void moveData(const QString& dataDir);

    /// What the plan page plans from now on. It shows each command, and its button is the consent to them.
    void setGoal(GoalPointer goal, bool allowPackages = true);
    Purpose purpose() const { return m_options.goal->purpose(); }
    void plan();
    void setTarget(std::optional<Placement> target);
    /// A source that cannot be used is reported and not kept.
    void addSources(const QStringList& paths);
    void clearSources();

    void start(Action action, std::optional<int> repairId = {});
    void cancel();

    /// Runs a job after the current one, which it does not outdate. `receiver` gets the result if it still exists.
    template <typename Work, typename Done>
    void ask(QObject* receiver, Work work, Done done)
    {
        m_worker.start([this, work, done, alive = QPointer(receiver)] {
            QMetaObject::invokeMethod(this, [done, alive, result = work(m_workspace, m_asking)] {
                if (alive)
                    done(result);
            });
        });
    }

signals:
    void busyChanged();
    /// During a check, without verdicts.
    void pythonsFound(const QList<gpuready::EnvironmentReport>& environments);
    void progressed(const gpuready::Progress& progress);
    void actionFinished();
    void storageChanged(const gpuready::Storage& storage, const QString& error);
    /// The action ended without a change, and planView() needs the user's consent again.
    void planChanged();

private:
    /// Runs on the worker, and returns what to do on this thread afterwards.
    using Job = std::function<std::function<void()>(Task&)>;
    void run(const Job& job);
    void changeStorage(const std::function<Status(Task&)>& change);
    void planWith(const Request& options);
    std::function<void()> finishWith(const ActionResult& result, const std::optional<Survey>& survey = {});
    std::function<void()> goalJob(Action action, GoalRunner& runner, Task& task);
    std::function<void()> verifyJob(const ScanOptions& options, Task& task);

    const Workspace& m_workspace;
    Request m_options;
    std::optional<Survey> m_survey;
    QString m_checkError;
    QString m_addedPython;
    PlanView m_planView;
    ActionResult m_result;
    std::shared_ptr<GoalRunner> m_repair;
    std::shared_ptr<Task> m_task;
    Task m_asking;
    bool m_acting = false;
    QThreadPool m_worker;
};

} // namespace gpuready::wizard
