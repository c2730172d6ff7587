#include "common/wording.h"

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

QString restartAdvice(const Journal& journal, Platform platform)
{
    if (journal.variables.isEmpty())
        return Tr::tr("If Python is running, start it again. In Jupyter, restart the kernel.");
    if (platform.isWindows())
        return Tr::tr("Programs that are open still have the old settings. Close every terminal, PyCharm, all VS Code windows and the Jupyter server, then open them again.");
    return Tr::tr("New terminals get the new settings. For editors started from the desktop, log out and in again.");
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
