#include "cli/commands.h"

#include "base/lists.h"
#include "cli/json_output.h"
#include "cli/text_output.h"
#include "common/wording.h"

namespace gpuready::cli {
namespace {

class FixCommand {
public:
    explicit FixCommand(const Context& context)
        : m_context(context), m_arguments(context.arguments), m_repair(context.workspace, context.arguments.repair)
    {
    }

    Result<ExitStatus> run()
    {
        RETURN_IF_FAILED(recover());
        RETURN_IF_FAILED(m_repair.prepare(m_context.task));
        say(findingsText(m_repair.survey().diagnosis, false) + u'\n');
        while (true) {
            say(planText(m_repair, m_context.workspace.catalog()));
            if (m_repair.plan().isEmpty() || m_arguments.dryRun)
                return finish({});
            const auto consent = askConsent();
            RETURN_IF_FAILED(consent);
            if (!*consent) {
                say(Tr::tr("Nothing was changed."));
                return finish({});
            }
            const auto outcome = m_repair.run(m_context.task);
            RETURN_IF_FAILED(outcome);
            if (outcome->elevationRefused)
                say(wording::elevationRefused());
            if (outcome->journal)
                return finish(*outcome);
            say(u'\n' + wording::planChanged());
        }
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
        const Workspace& workspace = m_context.workspace;
        if (m_arguments.dryRun || !anyOf(workspace.history().journals, std::mem_fn(&Journal::wasCutOff)))
            return {};
        const auto lock = workspace.lock();
        RETURN_IF_FAILED(lock);
        const auto reports = workspace.rollBackUnfinished(m_arguments.repair.plan.mayElevate, m_context.task);
        RETURN_IF_FAILED(reports);
        for (const UndoReport& report : *reports)
            say(undoText(report));
        return {};
    }

    Result<bool> askConsent() const
    {
        if (m_repair.plan().needsNetwork() && !m_arguments.acceptLicenses) {
            if (m_arguments.yes)
                return badInput(
                    Tr::tr("This plan downloads files. Read the licences above, then add --accept-licenses."));
            if (!m_context.terminal.confirm(Tr::tr("Do you accept these licences?")))
                return false;
        }
        return m_arguments.yes || m_context.terminal.confirm(Tr::tr("Make these changes?"));
    }

    ExitStatus finish(const RepairOutcome& outcome) const
    {
        const Survey& survey = m_repair.survey();
        if (outcome.journal) {
            say(u'\n' + Tr::tr("Repair %1 is in place. \"gpuready undo\" takes it back.").arg(outcome.journal->id));
            if (!outcome.proofs.isEmpty())
                say(proofsText(outcome.proofs));
            if (survey.diagnosis.hasErrors())
                say(findingsText(survey.diagnosis, false));
            say(wording::restartAdvice(outcome, survey.inventory.platform));
        }
        if (m_arguments.json) {
            QJsonObject json = toJson(survey);
            json["plan"] = toJson(m_repair.plan(), m_context.workspace.catalog(), m_arguments.repair.mirror);
            json["repair"] = outcome.journal ? toJson(*outcome.journal) : QJsonValue();
            json["proofs"] = toJsonArray(outcome.proofs);
            m_context.terminal.printJson(json);
        }
        const bool proved = allOf(outcome.proofs, std::mem_fn(&Proof::succeeded));
        return proved && !survey.diagnosis.hasErrors() ? ExitStatus::Done : ExitStatus::ProblemsRemain;
    }

    const Context& m_context;
    const Arguments& m_arguments;
    Repair m_repair;
};

} // namespace

Result<ExitStatus> fix(const Context& context)
{
    return FixCommand(context).run();
}

} // namespace gpuready::cli
