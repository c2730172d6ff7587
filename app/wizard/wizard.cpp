#include "wizard/wizard.h"

#include "common/language.h"
#include "common/tr.h"
#include "host/file_tools.h"
#include "wizard/about_dialog.h"
#include "wizard/history_dialog.h"
#include "wizard/pages/findings_page.h"
#include "wizard/pages/overview_page.h"
#include "wizard/pages/plan_page.h"
#include "wizard/pages/progress_page.h"
#include "wizard/pages/result_page.h"
#include "wizard/widgets/buttons.h"
#include "wizard/widgets/dialogs.h"
#include "workflow/activity_log.h"

#include <QCloseEvent>
#include <QScreen>

namespace gpuready::wizard {

namespace {

void showLog(Session& session, QWidget* parent)
{
    const auto read = [](const Workspace& workspace, Task& /*task*/) {
        constexpr qsizetype shownCharacters = 100000;
        return workspace.home().log() + "\n\n" +
               FileTools(workspace.host()).readText(workspace.home().log()).right(shownCharacters);
    };
    session.ask(parent, read, [parent](const QString& log) {
        showInDialog(Tr::tr("Log"), textView(Tr::tr("Log"), log), {}, parent);
    });
}

} // namespace

Wizard::Wizard(Session& session) : m_session(session), m_progress(new ProgressPage(session))
{
    // The pages draw their own headings, and the Aero style can lose its buttons.
    setWizardStyle(ClassicStyle);
    setOptions(HaveCustomButton1 | HaveCustomButton2 | HaveCustomButton3);
    setWindowFlag(Qt::WindowMinMaxButtonsHint);
    setWindowIcon(QIcon(":/gpuready.png"));
    addPages();
    addSideButtons();
    setButtonText(BackButton, Tr::tr("&Back"));
    setButtonText(FinishButton, Tr::tr("&Close"));
    emphasize(button(NextButton));

    connect(this, &QWizard::currentIdChanged, this, &Wizard::updateFrame);
    connect(&session, &Session::busyChanged, this, &Wizard::updateFrame);
    connect(&session, &Session::actionFinished, this, &Wizard::showResult);
    connect(&session, &Session::progressed, this, [this](const Progress& progress) {
        const bool isWaiting = progress.stage == Stage::Wait;
        if (std::exchange(m_isWaiting, isWaiting) != isWaiting)
            updateFrame();
    });
    connect(&session, &Session::planChanged, this, [this] { m_closeWhenDone ? QWizard::reject() : back(); });

    const int line = fontMetrics().height();
    const QSize room = screen()->availableSize() - QSize(40, 60);
    resize(QSize(std::max(800, line * 48), std::max(580, line * 35)).boundedTo(room));
}

void Wizard::addPages()
{
    auto* result = new ResultPage(m_session);
    auto* overview = new OverviewPage(m_session);
    const QList<Page*> pages{overview, new FindingsPage(m_session), new PlanPage(m_session), m_progress, result};
    for (Page* page : pages) {
        addPage(page);
        connect(page, &Page::actionRequested, this, &Wizard::request);
    }
    connect(overview, &OverviewPage::planRequested, this, [this] {
        m_plansGoal = true;
        next();
        m_plansGoal = false;
    });
    connect(this, &QWizard::currentIdChanged, this, [this](int id) {
        if (id == OverviewId)
            m_session.setGoal(repairGoal());
    });
    connect(result, &ResultPage::restartRequested, this, [this] {
        m_session.check();
        restart();
    });
    connect(result, &ResultPage::findingsRequested, this, [this] {
        restart();
        next();
    });
}

void Wizard::addSideButtons()
{
    const bool chinese = currentLanguage() == "zh_CN";
    setButtonText(CustomButton1, Tr::tr("&History"));
    setButtonText(CustomButton2, Tr::tr("&About"));
    // Each language's name in that language: whoever needs this button cannot read the current one.
    setButtonText(CustomButton3, chinese ? QString("English") : QString("中文"));
    button(CustomButton3)->setAccessibleDescription(Tr::tr("Change the language"));

    connect(button(CustomButton1), &QAbstractButton::clicked, this, [this] {
        auto* dialog = new HistoryDialog(m_session.workspace().history(), this);
        connect(dialog, &HistoryDialog::logRequested, this, [this, dialog] { showLog(m_session, dialog); });
        connect(dialog, &HistoryDialog::undoRequested, this, [this](int id) { request(Action::Undo, id); });
        openDialog(dialog);
    });
    connect(button(CustomButton2), &QAbstractButton::clicked, this, [this] { openDialog(new AboutDialog(this)); });
    connect(button(CustomButton3), &QAbstractButton::clicked, this,
            [this, chinese] { emit languageRequested(chinese ? QString("en") : QString("zh_CN")); });
}

void Wizard::request(Action action, std::optional<int> repairId)
{
    if (action != Action::Undo)
        return begin(action, repairId);
    const auto findBreaks = [repairId](const Workspace& workspace, Task& /*task*/) {
        const auto journal = workspace.nextToUndo(repairId);
        return journal ? workspace.whatUndoBreaks(*journal) : QStringList();
    };
    m_session.ask(this, findBreaks, [this, repairId](const QStringList& breaks) {
        if (breaks.isEmpty())
            return begin(Action::Undo, repairId);
        auto* warning = new MarkedText(Mark::Warning, Tr::tr("This undo would break something."), Text::Style::Heading);
        warning->addBelow(new Text(breaks.join(u'\n')));
        QPushButton* onward = makeButton("undoAnyway", Tr::tr("&Undo all the same"), [this, warning, repairId] {
            warning->window()->close();
            begin(Action::Undo, repairId);
        });
        showInDialog(Tr::tr("Undo"), warning, {onward}, this);
    });
}

void Wizard::begin(Action action, std::optional<int> repairId)
{
    if (m_session.isActing())
        return;
    m_requested = {action, repairId};
    restart();
    next();
}

int Wizard::nextId() const
{
    if (m_plansGoal && currentId() == OverviewId)
        return PlanId;
    return m_requested && currentId() == OverviewId ? ProgressId : QWizard::nextId();
}

void Wizard::initializePage(int id)
{
    QWizard::initializePage(id);
    if (id != ProgressId)
        return;
    const Action ofNextButton = hasVisitedPage(PlanId) ? Action::Repair : Action::Verify;
    const auto [action, repairId] = std::exchange(m_requested, {}).value_or(std::pair(ofNextButton, std::nullopt));
    m_action = action;
    m_isWaiting = false;
    m_progress->begin(action);
    m_session.start(action, repairId);
}

void Wizard::showResult()
{
    // A rollback that failed has to be seen, also by someone who was leaving.
    const std::optional<Error>& error = m_session.result().error;
    if (std::exchange(m_closeWhenDone, false) && !(error && error->kind == Error::Kind::NotRolledBack))
        QWizard::reject();
    else
        next();
}

void Wizard::updateFrame()
{
    const auto* page = qobject_cast<Page*>(currentPage());
    if (!page)
        return;
    setWindowTitle(page->name() + " - gpuready");
    if (!page->nextText().isEmpty())
        setButtonText(NextButton, page->nextText());

    const WizardButton onward = page->nextId() < 0 ? FinishButton : NextButton;
    QList<WizardButton> layout{Stretch, BackButton, onward};
    if (currentId() == OverviewId)
        layout = {CustomButton1, CustomButton2, CustomButton3, Stretch, NextButton};
    else if (currentId() == ProgressId)
        layout = {Stretch, CancelButton};
    else if (currentId() == ResultId)
        layout = {CustomButton1, Stretch, FinishButton};
    if (std::exchange(m_layout, layout) != layout)
        setButtonLayout(layout);
    // An undo that stopped halfway would leave neither state.
    button(CancelButton)->setEnabled(canCancel());
}

void Wizard::reject()
{
    if (!m_session.isActing()) {
        QWizard::reject();
    } else if (canCancel()) {
        m_progress->showCancelling();
        m_session.cancel();
    }
}

void Wizard::closeEvent(QCloseEvent* event)
{
    m_closeWhenDone = m_session.isActing();
    QWizard::closeEvent(event);
}

} // namespace gpuready::wizard
