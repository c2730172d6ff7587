#include "common/wording.h"

#include "base/text.h"

namespace gpuready::wording {

QString card(const Card& card)
{
    if (card.capability.isNull())
        return card.name;
    return Tr::tr("%1 (compute capability %2)").arg(card.name, card.capability.toString());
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
    const QStringList forms{Tr::tr("\"%1\" in a terminal"), Tr::tr("\"%1\" in a terminal"), Tr::tr("PyCharm (%1)"),
                            Tr::tr("Jupyter (%1)"), Tr::tr("the project %1")};
    QStringList texts;
    for (const PythonUser& user : program.users)
        texts.append(forms[int(user.program)].arg(user.name));
    return texts.join(", ");
}

QString searchTitle(const SearchAnswer& answer)
{
    if (answer.python.isEmpty())
        return answer.library;
    return answer.framework.isEmpty() ? Tr::tr("%1, for native code in %2").arg(answer.library, answer.python)
                                      : Tr::tr("%1, for %2 in %3").arg(answer.library, answer.label, answer.python);
}

QString restartAdvice(const RepairOutcome& outcome, Platform platform)
{
    if (outcome.journal.value().variables.isEmpty())
        return Tr::tr("If Python is running, start it again. In Jupyter, restart the kernel.");
    const QString open = outcome.programsToRestart.join(", ");
    const QString advice =
        open.isEmpty()
            ? Tr::tr("Terminals and editors that you open from now on get the new settings.")
            : Tr::tr("These programs still have the old settings. Close all their windows, then open them again: %1.")
                  .arg(open);
    return platform.isWindows()
               ? advice
               : joinSentences({advice, Tr::tr("For programs started from the desktop, log out and in again.")});
}

QString selectionAdvice(const NewEnvironment& environment, const Inventory& inventory)
{
    const Platform platform = inventory.platform;
    QStringList activate{platform.fileName(inventory.condaProgram).section(u'.', 0, 0), "activate", environment.prefix};
    if (inventory.condaProgram.isEmpty())
        activate = (platform.isWindows() ? QStringList() : QStringList{"source"})
                   << platform.join(environment.python, "../activate");
    const QString kernel = commandText(
        {environment.python, "-m", "ipykernel", "install", "--user", "--name", platform.fileName(environment.prefix)});
    return QStringList{
        Tr::tr("Your new Python is %1").arg(environment.python), Tr::tr("In a terminal: %1").arg(commandText(activate)),
        Tr::tr("In PyCharm: Settings > Python Interpreter > Add Interpreter > Select existing, and choose that file."),
        Tr::tr("In VS Code: press Ctrl+Shift+P, choose \"Python: Select Interpreter\", and enter that path."),
        environment.kernelPath.isEmpty()
            ? Tr::tr("In Jupyter: install ipykernel in it with pip, then run: %1").arg(kernel)
            : Tr::tr("In Jupyter: choose the kernel \"%1 (GPU)\".").arg(environment.label)}
        .join(u'\n');
}

QString kitAdvice(const Plan& plan)
{
    return Tr::tr("The kit is in %1. On another computer, drop that folder on the wizard's plan, or run: %2")
        .arg(plan.kitFolder, commandText({"gpuready", "fix", "--offline", "--source", plan.kitFolder}));
}

QString alternative(const Outlook& outlook)
{
    return Tr::tr("Or change %1 to %2, which fits the libraries that you have.")
        .arg(outlook.label, outlook.alternative);
}

QStringList storage(const Storage& storage)
{
    QStringList lines{Tr::tr("Libraries, downloads, backups and new environments go into %1").arg(storage.dataFolder)};
    if (storage.freeBytes >= 0)
        lines.append(Tr::tr("The drive has %1 free.").arg(sizeText(storage.freeBytes)));
    if (storage.roomier)
        lines.append(Tr::tr("%1 has more room: %2.").arg(storage.roomier->root, sizeText(storage.roomier->freeBytes)));
    return lines << Tr::tr("The downloads that are kept take %1.").arg(sizeText(storage.cacheBytes()));
}

QStringList machineSummary(const Inventory& inventory, const Diagnosis& diagnosis)
{
    QStringList lines{inventory.platform.isWindows() ? QString("Windows")
                                                     : (inventory.isWsl ? QString("WSL2") : QString("Linux"))};
    for (const Card& one : inventory.gpu.cards)
        lines.append(Tr::tr("Card: %1").arg(card(one)));
    if (!inventory.gpu.driverVersion.isEmpty())
        lines.append(Tr::tr("Driver: %1").arg(inventory.gpu.driverVersion));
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
    return "**" + Tr::tr("gpuready report") + "**\n\n```text\n" + lines.join(u'\n').replace(u'`', u'\'') + "\n```";
}

QString elevationRefused()
{
    return Tr::tr("Administrator rights were not given, so the CUDA folder was left alone.");
}

QString planChanged()
{
    return Tr::tr("A closer look at the files changed the plan. Nothing has been changed yet.");
}

QString undoHeadline(const UndoReport& report)
{
    if (!report.isComplete())
        return Tr::tr("Repair %1 is only partly undone. Undo it again to finish.").arg(report.journal.id);
    if (report.journal.state == Journal::State::RolledBack)
        return Tr::tr("Repair %1 was cut off, and has been rolled back.").arg(report.journal.id);
    return Tr::tr("Repair %1 has been undone.").arg(report.journal.id);
}

QString time(const Journal& journal)
{
    return journal.time.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

} // namespace gpuready::wording
