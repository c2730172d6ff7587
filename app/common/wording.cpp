#include "common/wording.h"

#include "base/text.h"

namespace gpuready::wording {

QString card(const Card& card)
{
    if (card.capability.isNull())
        return card.name;
    return Tr::tr("%1 (compute capability %2)").arg(card.name, card.capability.toString());
}

QString python(const Python& python)
{
    const QString name = "Python " + python.version.toString();
    return python.kind == Python::Kind::System ? name : QString("%1 (%2)").arg(name, kindName(python.kind));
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
