#include "wizard/pages/result_page.h"

#include "base/lists.h"
#include "common/tr.h"
#include "common/wording.h"
#include "wizard/pages/plan_steps.h"
#include "wizard/widgets/buttons.h"

namespace gpuready::wizard {

ResultPage::ResultPage(Session& session) : Page(session), m_content(new Column), m_buttons(new Column)
{
    addToBody(m_content);
    addToFooter(m_buttons);
}

void ResultPage::initializePage()
{
    const ActionResult& result = session().result();
    m_content->clear();
    m_buttons->clear();
    QList<QWidget*> buttons;
    if (result.error) {
        showFailure(*result.error);
    } else if (result.undone) {
        showUndo(*result.undone);
    } else if (result.outcome.isDone && !result.outcome.journal) {
        heading()->display(Mark::Good, Tr::tr("The kit is ready."));
        m_content->add(new Text(wording::kitAdvice(result.plan)));
        addPlanSteps(*m_content, result.plan.steps, session().workspace().host().platform(), Tense::Done);
    } else {
        const Survey& survey = session().survey().value();
        showOutcome(result, survey);
        if (survey.diagnosis.hasErrors()) {
            QPushButton* onward =
                makeButton("showFindings", Tr::tr("&See what helps"), [this] { emit findingsRequested(); });
            emphasize(onward);
            buttons.append(onward);
        }
    }

    const std::optional<Journal> journal = result.undone ? result.undone->journal : result.outcome.journal;
    if (journal && journal->canBeUndone())
        buttons.append(
            makeButton("undo", Tr::tr("&Undo"), [this, id = journal->id] { emit actionRequested(Action::Undo, id); }));
    buttons.append(makeButton("startOver", Tr::tr("Chec&k again"), [this] { emit restartRequested(); }));
    m_buttons->add(row(buttons));
}

void ResultPage::showFailure(const Error& error)
{
    if (error.kind == Error::Kind::Cancelled) {
        heading()->display(Mark::Info, Tr::tr("Cancelled. Your computer is as it was."));
        return;
    }
    const bool asItWas = error.kind != Error::Kind::NotRolledBack && session().result().action != Action::Undo;
    heading()->display(Mark::Bad, asItWas ? Tr::tr("That did not work. Your computer is as it was.")
                                          : Tr::tr("That did not work."));
    m_content->add(new Text(error.message));
}

void ResultPage::showUndo(const UndoReport& report)
{
    heading()->display(report.isComplete() ? Mark::Good : Mark::Warning, wording::undoHeadline(report));
    if (report.isComplete() && report.kept.isEmpty())
        m_content->add(new Text(Tr::tr("Files and settings are as they were before it.")));
    for (const QString& problem : report.problems)
        m_content->add(new MarkedText(Mark::Bad, problem));
    for (const QString& kept : report.kept)
        m_content->add(new MarkedText(Mark::Info, kept));
}

void ResultPage::showHeadline(const ActionResult& result, const Diagnosis& diagnosis)
{
    const QList<Proof>& proofs = result.outcome.proofs;
    const bool changed = result.outcome.journal.has_value();
    if (!allOf(proofs, std::mem_fn(&Proof::succeeded)))
        heading()->display(Mark::Warning, changed ? Tr::tr("The repair is in place, but the GPU test failed.")
                                                  : Tr::tr("The GPU test failed."));
    else if (!proofs.isEmpty())
        heading()->display(Mark::Good, Tr::tr("Your GPU works."));
    else if (result.plan.needs().installer)
        heading()->display(Mark::Info, Tr::tr("The packages are in place. One step is left: their libraries."));
    else if (changed && result.action == Action::Repair)
        heading()->display(Mark::Good, Tr::tr("What an earlier repair left has been cleared."));
    else if (changed)
        heading()->display(Mark::Good, Tr::tr("Your PATH has been fixed."));
    else if (diagnosis.hasErrors())
        heading()->display(Mark::Info, Tr::tr("Changing PATH cannot repair this, so nothing was changed."));
    else
        heading()->display(Mark::Good, Tr::tr("Your PATH is in order. Nothing was changed."));
}

void ResultPage::showOutcome(const ActionResult& result, const Survey& survey)
{
    const RunOutcome& outcome = result.outcome;
    showHeadline(result, survey.diagnosis);
    for (const UndoReport& report : outcome.rolledBack)
        m_content->add(new MarkedText(Mark::Info, wording::undoHeadline(report)));
    if (outcome.journal) {
        const bool isOneSentence = outcome.journal->command != Purpose::Setup;
        m_content->add(new MarkedText(Mark::Info, wording::nextStep(result.plan, outcome, survey.inventory),
                                      isOneSentence ? Text::Style::Strong : Text::Style::Body));
    }
    if (survey.diagnosis.hasErrors()) {
        const QString summary = survey.diagnosis.headline();
        m_content->add(new MarkedText(Mark::Bad, outcome.journal ? Tr::tr("Still open: %1").arg(summary) : summary,
                                      Text::Style::Strong));
    }
    for (const Outlook& outlook : result.plan.outlooks) {
        if (!outlook.placement && result.action == Action::FixPath)
            m_content->add(new MarkedText(Mark::Info, Tr::tr("%1: %2").arg(outlook.label, outlook.whyNot)));
    }
    showProofs(outcome.proofs);
    if (outcome.journal) {
        m_content->add(new Text(Tr::tr("What was done"), Text::Style::Muted));
        addPlanSteps(*m_content, result.plan.steps, session().workspace().host().platform(), Tense::Done);
    }
}

void ResultPage::showProofs(const QList<Proof>& proofs)
{
    for (const Proof& proof : proofs) {
        m_content->add(new Text(Tr::tr("Tested in %1").arg(proof.python), Text::Style::Muted));
        MarkedText* last = nullptr;
        for (const ProofLine& line : describeProof(proof)) {
            last = new MarkedText(line.passed ? Mark::Good : Mark::Bad, line.text);
            m_content->add(last);
        }
        const QString details =
            (proof.loadedFiles.values() << (proof.succeeded() ? QString() : proof.log)).join(u'\n').trimmed();
        if (last && !details.isEmpty())
            last->addBelow(disclosure(Tr::tr("Details"), details));
    }
}

} // namespace gpuready::wizard
