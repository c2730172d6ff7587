#include "common/wording.h"

#include "base/text.h"
#include "steps/environment_step.h"
#include "steps/kernel_step.h"
#include "steps/kit_step.h"
#include "wording/outcomes.h"

namespace gpuready::wording {

QString card(const Card& card)
{
    if (card.capability.isNull())
        return card.name;
    return say::cardWithCapability(card.name, card.capability);
}

QString python(const Program& program)
{
    const QString name = "Python " + program.python.version.toString();
    if (program.python.manager != Python::Manager::None)
        return name + " (" + nameOf(program.python.manager) + u')';
    return program.python.kind == Python::Kind::System ? name : name + " (" + nameOf(program.python.kind) + u')';
}

QString users(const Program& program)
{
    const std::array forms{say::userTerminal, say::userTerminal, say::userPyCharm, say::userJupyter, say::userProject};
    QStringList texts;
    for (const PythonUser& user : program.users)
        texts.append(forms.at(size_t(user.program))(user.name));
    return texts.join(", ");
}

QString searchTitle(const SearchAnswer& answer)
{
    if (answer.python.isEmpty())
        return answer.library;
    return answer.framework.isEmpty() ? say::searchForNativeCode(answer.library, answer.python)
                                      : say::searchForFramework(answer.library, answer.label, answer.python);
}

static QString restartAdvice(const RunOutcome& outcome, Platform platform)
{
    if (outcome.journal.value().steps.footprint().variables.isEmpty())
        return say::restartPython();
    const QString open = outcome.programsToRestart.join(", ");
    const QString advice = open.isEmpty() ? say::newProgramsGetSettings() : say::restartThesePrograms(open);
    return platform.isWindows() ? advice : joinSentences({advice, say::logOutAndIn()});
}

static QString selectionAdvice(const EnvironmentStep& environment, bool hasKernel, const Inventory& inventory)
{
    const Platform platform = inventory.platform;
    QStringList activate{platform.fileName(inventory.condaProgram).section(u'.', 0, 0), "activate",
                         environment.made.prefix};
    if (inventory.condaProgram.isEmpty())
        activate = (platform.isWindows() ? QStringList() : QStringList{"source"})
                   << platform.join(environment.recipe.python, "../activate");
    const QString kernel = commandText({environment.recipe.python, "-m", "ipykernel", "install", "--user", "--name",
                                        platform.fileName(environment.made.prefix)});
    return QStringList{say::yourNewPython(environment.recipe.python), say::selectInTerminal(commandText(activate)),
                       say::selectInPyCharm(), say::selectInVsCode(),
                       !hasKernel ? say::selectInJupyter(kernel) : say::selectKernel(environment.label)}
        .join(u'\n');
}

QString nextStep(const Plan& plan, const RunOutcome& outcome, const Inventory& inventory)
{
    const auto made = plan.steps.all<EnvironmentStep>();
    if (made.isEmpty())
        return restartAdvice(outcome, inventory.platform);
    return selectionAdvice(made.first(), !plan.steps.all<KernelStep>().isEmpty(), inventory);
}

QString kitAdvice(const Plan& plan)
{
    const QString folder = plan.steps.all<KitStep>().value(0).folder;
    return say::kitIsIn(folder, commandText({"gpuready", "fix", "--offline", "--source", folder}));
}

QString alternative(const Outlook& outlook)
{
    return say::orChangeFramework(outlook.label, outlook.alternative);
}

QStringList storage(const Storage& storage)
{
    QStringList lines{say::dataGoesInto(storage.dataFolder)};
    if (storage.freeBytes >= 0)
        lines.append(say::driveHasFree(sizeText(storage.freeBytes)));
    if (storage.roomier)
        lines.append(say::driveHasMoreRoom(storage.roomier->root, sizeText(storage.roomier->freeBytes)));
    return lines << say::cacheTakes(sizeText(storage.cacheBytes()));
}

QStringList machineSummary(const Inventory& inventory, const Diagnosis& diagnosis)
{
    QStringList lines{inventory.platform.isWindows() ? QString("Windows")
                                                     : (inventory.isWsl ? QString("WSL2") : QString("Linux"))};
    for (const Card& one : inventory.gpu.cards)
        lines.append(say::cardIs(card(one)));
    if (!inventory.gpu.driverVersion.isEmpty())
        lines.append(say::driverIs(inventory.gpu.driverVersion));
    for (const EnvironmentReport& environment : diagnosis.environments) {
        for (const FrameworkReport& one : environment.frameworks)
            lines.append(QString("%1, %2 %3: %4")
                             .arg(python(environment.program), one.framework.title, one.framework.versionText,
                                  verdictText(one.verdict)));
    }
    return lines;
}

QString forumSummary(const Report& report)
{
    const Diagnosis diagnosis = diagnose(report.inventory, report.catalog());
    QStringList lines = machineSummary(report.inventory, diagnosis);
    for (const Finding& finding : mergeAlike(diagnosis.findings).mid(0, 5))
        lines.append(u'[' + nameOf(finding.code) + "] " +
                     joinSentences(QStringList{finding.summary} + finding.changes));
    return "**" + say::reportTitle() + "**\n\n```text\n" + lines.join(u'\n').replace(u'`', u'\'') + "\n```";
}

QString elevationRefused()
{
    return say::elevationNotGiven();
}

QString whyAnotherPlan(const RunOutcome& outcome)
{
    if (outcome.elevationRefused)
        return elevationRefused();
    if (!outcome.rolledBack.isEmpty())
        return say::leftAfterRollBack();
    return say::planChanged();
}

QString undoHeadline(const UndoReport& report)
{
    if (!report.isComplete())
        return say::partlyUndone(report.journal.id);
    if (report.journal.state == Journal::State::RolledBack)
        return say::cutOffAndRolledBack(report.journal.id);
    return say::hasBeenUndone(report.journal.id);
}

QString time(const Journal& journal)
{
    return journal.time.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

} // namespace gpuready::wording
