#include "wizard/session.h"

#include "base/lists.h"
#include "common/tr.h"
#include "common/wording.h"
#include "diagnosis/hardware.h"
#include "host/file_tools.h"
#include "planner/package_plan.h"
#include "steps/copy_step.h"
#include "steps/kit_step.h"
#include "workflow/activity_log.h"
#include "workflow/goals/fix_path_goal.h"
#include "workflow/working_states.h"

namespace gpuready::wizard {
namespace {

QString logTextOf(const Diagnosis& diagnosis)
{
    QStringList lines{diagnosis.headline()};
    for (const Finding& finding : diagnosis.findings)
        lines.append(QStringList{nameOf(finding.code), finding.library, finding.python}.join(u' '));
    return lines.join(u'\n');
}

PlanView viewOf(const GoalRunner& repair, const Workspace& workspace)
{
    Host& host = workspace.host();
    const Plan& plan = repair.plan();
    const QList<FileCopy> copies = copiesIn(plan.steps) + plan.steps.all<KitStep>().value(0).copies;
    const QString folder = copies.isEmpty() ? workspace.data().path() : host.platform().parent(copies.first().to);
    PlanView view{plan, {}, host.files().freeSpace(FileTools(host).nearestExisting(folder))};
    constexpr qint64 forPackages = 10LL * 1000 * 1000 * 1000;
    const Needs needs = plan.needs();
    const qint64 needed = needs.stagingBytes + needs.keptBytes + (needs.installer ? forPackages : 0);
    if (const Storage storage = describeStorage(workspace);
        repair.request().goal->purpose() != Purpose::Kit && needed * 2 > storage.freeBytes)
        view.roomier = storage.roomier;
    return view;
}

} // namespace

Session::Session(const Workspace& workspace, Request options) : m_workspace(workspace), m_options(std::move(options))
{
    m_options.plan.mayElevate = true;
    choosePython({});
    setGoal(repairGoal());
    m_worker.setMaxThreadCount(1);
}

Session::~Session()
{
    cancel();
    m_asking.cancel();
    m_worker.waitForDone();
}

void Session::cancel()
{
    if (m_task)
        m_task->cancel();
}

void Session::run(const Job& job)
{
    cancel();
    m_task = std::make_shared<Task>([this, logged = QString()](const Progress& progress) mutable {
        const QString line = progress.output.isEmpty() ? progress.text : progress.output;
        if (progress.stage != Stage::Check && std::exchange(logged, line) != line)
            appendToLog(m_workspace, line);
        QMetaObject::invokeMethod(this, [this, progress] { emit progressed(progress); });
    });
    m_task->setAttended(true);
    m_worker.start([this, job, task = m_task] {
        QMetaObject::invokeMethod(this, [this, task, finish = job(*task)] {
            if (task != m_task)
                return;
            m_task.reset();
            m_acting = false;
            finish();
            emit busyChanged();
        });
    });
    emit busyChanged();
}

void Session::check()
{
    addPython({});
}

void Session::addPython(const QString& path)
{
    m_addedPython = path;
    // An abandoned plan may hold the lock and unpacked files.
    m_repair.reset();
    ScanOptions options = m_options.scan;
    options.onPythonsFound = [this](const QList<Program>& pythons) {
        QList<EnvironmentReport> found;
        for (const Program& program : pythons) {
            found.append({program});
            for (const Framework& framework : program.frameworks)
                found.last().frameworks.append({framework});
        }
        QMetaObject::invokeMethod(this, [this, found] { emit pythonsFound(found); });
    };
    run([this, path, options](Task& task) -> std::function<void()> {
        const auto remember = [&]() -> Status {
            RETURN_IF_FAILED(m_workspace.survey({.pythons = {path}}, task));
            Settings settings = m_workspace.settings();
            settings.pythons = m_workspace.host().platform().unique(settings.pythons << path);
            return m_workspace.saveSettings(settings);
        };
        const Status added = path.isEmpty() ? Status() : remember();
        const auto survey = m_workspace.survey(options, task);
        appendToLog(m_workspace, survey ? logTextOf(survey->diagnosis) : survey.error().message);
        const auto isReady = [](const Program& /*python*/, const FrameworkReport& report) {
            return report.verdict == Verdict::Ready;
        };
        if (survey)
            std::ignore =
                rememberWorking(m_workspace.host(), m_workspace.home(), survey->inventory, survey->diagnosis, isReady);
        return [this, added, survey] {
            m_survey = survey ? std::optional(*survey) : std::nullopt;
            m_checkError = survey ? QString() : survey.error().message;
            if (!added)
                m_checkError = added.error().message;
        };
    });
}

bool Session::packagesCanHelp() const
{
    if (!m_survey)
        return false;
    const auto asksForPackages = [&](const Finding& finding) {
        return finding.python == chosenPython() && finding.severity != Severity::Info &&
               (finding.remedy.packages || finding.remedy.isLockedOut);
    };
    return !checkCardAndDriver(m_survey->inventory) && anyOf(m_survey->diagnosis.findings, asksForPackages);
}

void Session::changeStorage(const std::function<Status(Task&)>& change)
{
    m_repair.reset();
    run([this, change](Task& task) -> std::function<void()> {
        const Status changed = change(task);
        return [this, changed, storage = describeStorage(m_workspace)] {
            emit storageChanged(storage, changed ? QString() : changed.error().message);
        };
    });
}

void Session::readStorage(bool clearsCache)
{
    changeStorage([this, clearsCache](Task& /*task*/) { return clearsCache ? clearCache(m_workspace) : Status(); });
}

void Session::moveData(const QString& dataDir)
{
    changeStorage([this, dataDir](Task& task) { return gpuready::moveData(m_workspace, dataDir, task); });
}

void Session::setGoal(GoalPointer goal, bool allowPackages)
{
    m_options.goal = std::move(goal);
    m_options.plan.allowPackages = allowPackages;
}

void Session::plan()
{
    planWith(m_options);
}

void Session::setTarget(std::optional<Placement> target)
{
    m_options.plan.target = target;
    plan();
}

void Session::addSources(const QStringList& paths)
{
    Request options = m_options;
    options.sources = m_workspace.host().platform().unique(options.sources + paths);
    planWith(options);
}

void Session::clearSources()
{
    m_options.sources.clear();
    plan();
}

void Session::planWith(const Request& options)
{
    m_repair.reset();
    run([this, options, previous = m_options](Task& task) -> std::function<void()> {
        auto repair = std::make_shared<GoalRunner>(m_workspace, options);
        const Status status = repair->prepare(task);
        bool usable = bool(status);
        if (!status && options.sources != previous.sources) {
            repair = std::make_shared<GoalRunner>(m_workspace, previous);
            usable = bool(repair->prepare(task));
        }
        PlanView view = usable ? viewOf(*repair, m_workspace) : PlanView();
        if (!status)
            view.error = status.error();
        return [this, repair, view] {
            m_repair = repair;
            m_options.sources = repair->request().sources;
            m_planView = view;
        };
    });
}

void Session::start(Action action, std::optional<int> repairId)
{
    m_acting = true;
    const std::shared_ptr<GoalRunner> repair = action == Action::Repair ? m_repair : nullptr;
    m_repair = repair;
    run([this, action, repairId, repair, options = m_options](Task& task) {
        if (action == Action::Repair)
            return goalJob(action, *repair, task);
        if (action == Action::FixPath) {
            GoalRunner runner(m_workspace, {.goal = fixPathGoal(), .scan = options.scan});
            const Status prepared = runner.prepare(task);
            return prepared ? goalJob(action, runner, task) : finishWith({action, prepared.error()});
        }
        if (action == Action::Verify)
            return verifyJob(options.scan, task);
        const auto undone = m_workspace.undo(repairId, true, task);
        return finishWith(undone ? ActionResult{.action = action, .undone = *undone}
                                 : ActionResult{action, undone.error()});
    });
}

std::function<void()> Session::finishWith(const ActionResult& result, const std::optional<Survey>& survey)
{
    QStringList lines{result.error ? result.error->message : Tr::tr("What was done")};
    for (const StepText& step : result.plan.steps.describe(m_workspace.host().platform(), Tense::Done))
        lines << step.title << step.details;
    for (const Proof& proof : result.outcome.proofs)
        lines << describeProof(proof).last().text << (proof.succeeded() ? QString() : proof.log);
    if (result.undone)
        lines << wording::undoHeadline(*result.undone) << result.undone->kept << result.undone->problems;
    appendToLog(m_workspace, lines.join(u'\n'));
    return [this, result, survey] {
        m_result = result;
        if (survey)
            m_survey = survey;
        emit actionFinished();
    };
}

std::function<void()> Session::goalJob(Action action, GoalRunner& runner, Task& task)
{
    // "Fix my PATH" changes variables only, so its click is the consent to whatever the plan turns out to be.
    const bool asksAgain = action == Action::Repair;
    const auto outcome = runner.run(asksAgain ? GoalRunner::toThisPlan : GoalRunner::toEveryPlan, task);
    if (!outcome)
        return finishWith({action, outcome.error()});
    if (!outcome->isDone && !outcome->rolledBack.isEmpty() && runner.plan().isEmpty())
        return finishWith({.action = action, .undone = outcome->rolledBack.last()}, runner.survey());
    if (outcome->isDone || !asksAgain)
        return finishWith({action, {}, runner.plan(), *outcome}, runner.survey());

    PlanView view = viewOf(runner, m_workspace);
    view.notice = wording::whyAnotherPlan(*outcome);
    return [this, view] {
        m_planView = view;
        emit planChanged();
    };
}

std::function<void()> Session::verifyJob(const ScanOptions& options, Task& task)
{
    auto survey = m_workspace.survey(options, task);
    const auto proofs = survey ? m_workspace.verify(*survey, task) : survey.error();
    if (!proofs)
        return finishWith({Action::Verify, proofs.error()});
    return finishWith({.action = Action::Verify, .outcome = {.proofs = *proofs}}, *survey);
}

} // namespace gpuready::wizard
