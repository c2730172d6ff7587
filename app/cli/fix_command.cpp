#include "cli/commands.h"

#include "base/lists.h"
#include "cli/json_output.h"
#include "cli/text_output.h"
#include "common/wording.h"
#include "planner/plan_text.h"

namespace gpuready::cli {
namespace {

class FixCommand {
public:
    FixCommand(const Context& context, const RepairOptions& options, QList<Journal>& journals)
        : m_context(context), m_arguments(context.arguments), m_repair(context.workspace, options), m_journals(journals)
    {
    }

    /// No status when new packages have come that need another repair, for which next() has the options.
    Result<std::optional<ExitStatus>> run()
    {
        RETURN_IF_FAILED(recover());
        RETURN_IF_FAILED(m_repair.prepare(m_context.task));
        if (!m_repair.options().setup && m_repair.options().kitFolder.isEmpty())
            say(findingsText(m_repair.survey().diagnosis, false) + u'\n');
        RETURN_IF_FAILED(offerPackages());
        while (true) {
            say(planText(m_repair.plan(), m_context.workspace.catalog(), m_arguments.repair.mirror));
            if (m_repair.plan().isEmpty() || m_arguments.dryRun)
                return finish({});
            const auto consent = askConsent();
            RETURN_IF_FAILED(consent);
            if (!*consent) {
                say(Tr::tr("Nothing was changed."));
                return finish({});
            }
            if (!m_arguments.yes)
                m_context.task.setAttended(true);
            const auto outcome = m_repair.run(m_context.task);
            RETURN_IF_FAILED(outcome);
            if (outcome->elevationRefused)
                say(wording::elevationRefused());
            if (outcome->isDone())
                return finish(*outcome);
            say(u'\n' + wording::planChanged());
        }
    }

    RepairOptions next() const
    {
        RepairOptions options = m_arguments.repair;
        options.scan.pythons = m_repair.options().scan.pythons;
        options.setup.reset();
        options.plan.allowPackages = false;
        if (options.plan.target == Placement::Packages)
            options.plan.target.reset();
        return options;
    }

private:
    /// With --json, standard output holds the one JSON object and nothing else.
    void say(const QString& text) const
    {
        if (m_arguments.json)
            m_context.terminal.tell(text);
        else
            m_context.terminal.print(text);
    }

    Status recover() const
    {
        if (m_arguments.dryRun)
            return {};
        const auto reports = m_context.workspace.recover(m_arguments.repair.plan.mayElevate, m_context.task);
        RETURN_IF_FAILED(reports);
        for (const UndoReport& report : *reports)
            say(undoText(report));
        return {};
    }

    Status offerPackages()
    {
        const Plan& plan = m_repair.plan();
        if (plan.packagesAllowed || plan.packageChanges.isEmpty())
            return {};
        say(packageOfferText(plan));
        if (m_arguments.yes || m_arguments.dryRun || !console::isTerminal(console::Stream::Errors) ||
            !m_context.terminal.confirm(Tr::tr("Add this to the plan?")))
            return {};
        m_repair.allowPackages();
        return m_repair.prepare(m_context.task);
    }

    Result<bool> askConsent() const
    {
        if (!licensesOf(m_repair.plan(), m_context.workspace.catalog()).isEmpty() && !m_arguments.acceptLicenses) {
            // Status 2 promises that nothing was changed.
            if (m_arguments.yes && !m_journals.isEmpty()) {
                say(Tr::tr("Read the licences above, then add --accept-licenses."));
                return false;
            }
            if (m_arguments.yes)
                return badInput(Tr::tr("Read the licences above, then add --accept-licenses."));
            if (!m_context.terminal.confirm(Tr::tr("Do you accept these licences?")))
                return false;
        }
        return m_arguments.yes || m_context.terminal.confirm(Tr::tr("Make these changes?"));
    }

    std::optional<ExitStatus> finish(const RepairOutcome& outcome) const
    {
        const Survey& survey = m_repair.survey();
        const Plan& plan = m_repair.plan();
        if (outcome.kitFiles > 0)
            say(u'\n' + wording::kitAdvice(plan));
        if (outcome.journal) {
            m_journals.append(*outcome.journal);
            say(u'\n' + Tr::tr("Repair %1 is in place. \"gpuready undo\" takes it back.").arg(outcome.journal->id));
            if (!outcome.proofs.isEmpty())
                say(proofsText(outcome.proofs));
            say(plan.environment ? wording::selectionAdvice(*plan.environment, survey.inventory)
                                 : wording::restartAdvice(outcome, survey.inventory.platform));
            if ((plan.environment || plan.changesPackages()) && survey.diagnosis.has(Verdict::Fixable))
                return {};
            if (survey.diagnosis.hasErrors())
                say(findingsText(survey.diagnosis, false));
        }
        if (m_arguments.json) {
            QJsonObject json = toJson(survey);
            json["plan"] = toJson(m_repair.plan(), m_context.workspace.catalog(), m_arguments.repair.mirror);
            json["repair"] = m_journals.isEmpty() ? QJsonValue() : toJson(m_journals.last());
            json["repairs"] = toJsonArray(m_journals);
            json["proofs"] = toJsonArray(outcome.proofs);
            m_context.terminal.printJson(json);
        }
        if (!plan.kitFolder.isEmpty() || (plan.environment && !outcome.journal)) {
            const bool isWhole =
                allOf(plan.outlooks, [](const Outlook& outlook) { return outlook.placement.has_value(); });
            return outcome.isDone() && isWhole ? ExitStatus::Done : ExitStatus::ProblemsRemain;
        }
        const bool proved = allOf(outcome.proofs, std::mem_fn(&Proof::succeeded));
        return proved && !survey.diagnosis.hasErrors() ? ExitStatus::Done : ExitStatus::ProblemsRemain;
    }

    const Context& m_context;
    const Arguments& m_arguments;
    Repair m_repair;
    QList<Journal>& m_journals;
};

} // namespace

Result<ExitStatus> fix(const Context& context)
{
    QList<Journal> journals;
    for (RepairOptions options = context.arguments.repair;;) {
        FixCommand command(context, options, journals);
        const auto status = command.run();
        if (!status)
            return journals.isEmpty() ? status.error() : Error{status.error().message};
        if (const std::optional<ExitStatus>& done = *status; done)
            return *done;
        options = command.next();
    }
}

} // namespace gpuready::cli
