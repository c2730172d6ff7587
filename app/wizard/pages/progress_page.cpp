#include "wizard/pages/progress_page.h"

#include "common/tr.h"
#include "wizard/pace.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace gpuready::wizard {

ProgressPage::ProgressPage(Session& session)
    : Page(session), m_note(new Text), m_request(new MarkedText(Mark::Warning, {}, Text::Style::Strong)),
      m_steps(new QListWidget), m_bar(new QProgressBar), m_pace(new Text({}, Text::Style::Muted)),
      m_output(new QPlainTextEdit)
{
    heading()->addBelow(m_note);
    m_steps->setAccessibleName(Tr::tr("Steps"));
    m_steps->setSelectionMode(QAbstractItemView::NoSelection);
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_steps->setSpacing(3);

    m_steps->setIconSize(QSize(1, 1) * fontMetrics().height());
    m_bar->setAccessibleName(Tr::tr("Progress of this step"));
    m_bar->setTextVisible(false);
    QSizePolicy keepsItsLine = m_pace->sizePolicy();
    keepsItsLine.setRetainSizeWhenHidden(true);
    m_pace->setSizePolicy(keepsItsLine);
    addToBody(m_request);
    addToBody(m_steps, 1);
    m_output->setAccessibleName(Tr::tr("What pip or conda prints"));
    m_output->setReadOnly(true);
    m_output->setMaximumBlockCount(2000);
    m_output->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    addToBody(m_output, 2);
    addToFooter(m_bar);
    addToFooter(m_pace);
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(100);
    connect(&m_redraw, &QTimer::timeout, this, &ProgressPage::showAmount);
    connect(&session, &Session::progressed, this, &ProgressPage::showStep);
}

void ProgressPage::begin(Action action)
{
    const QStringList headings{Tr::tr("Repairing…"), Tr::tr("Fixing your PATH…"), Tr::tr("Testing the GPU…"),
                               Tr::tr("Undoing the repair…")};
    const bool changes = action == Action::Repair || action == Action::FixPath;
    const bool hasOtherGoal = session().purpose() != Purpose::Fix;
    heading()->display(Mark::Working,
                       action == Action::Repair && hasOtherGoal ? Tr::tr("Working…") : headings[int(action)]);
    m_note->display(changes ? Tr::tr("Cancel puts everything back as it was.") : QString());
    m_request->display(Mark::Warning, {});
    m_steps->clear();
    m_output->clear();
    m_output->hide();
    m_bar->setRange(0, 0);
    m_pace->display({});
}

void ProgressPage::showCancelling()
{
    heading()->display(Mark::Working, Tr::tr("Stopping…"));
    m_note->display({});
}

void ProgressPage::showStep(const Progress& progress)
{
    if (!session().isActing())
        return;
    if (!progress.output.isEmpty()) {
        m_output->show();
        m_output->appendPlainText(progress.output);
        return;
    }
    const bool isWaiting = progress.stage == Stage::Wait;
    m_request->display(Mark::Warning, isWaiting ? progress.text : QString());
    QString text = progress.text;
    if (isWaiting)
        text = Tr::tr("Waiting for you to close a program");
    // The scans between the steps are one line, not three each.
    if (progress.stage == Stage::Check)
        text = Tr::tr("Checking the files");
    QListWidgetItem* last = m_steps->item(m_steps->count() - 1);
    if (!last || last->text() != text) {
        if (last)
            last->setIcon(iconOf(progress.stage == Stage::RollBack ? Mark::Unknown : Mark::Good, palette()));
        m_steps->addItem(new QListWidgetItem(iconOf(Mark::Working, palette()), text));
        m_steps->scrollToBottom();
        m_stepClock.start();
    }
    m_latest = progress;
    if (!m_redraw.isActive())
        m_redraw.start();
}

void ProgressPage::showAmount()
{
    constexpr int resolution = 1000;
    m_bar->setRange(0, m_latest.total > 0 ? resolution : 0);
    if (m_latest.total > 0)
        m_bar->setValue(int(m_latest.done * resolution / m_latest.total));
    m_pace->display(paceText(m_latest.done, m_latest.total, m_stepClock.elapsed()));
}

} // namespace gpuready::wizard
