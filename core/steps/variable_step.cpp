#include "steps/variable_step.h"

#include "steps/worksite.h"
#include "wording/files.h"
#include "wording/steps.h"
#include "wording/variables.h"

namespace gpuready {

namespace {

QStringList entriesOf(const QString& text, QChar separator)
{
    return text.isEmpty() ? QStringList() : text.split(separator);
}

QString listed(const std::optional<Variable>& value, Platform platform)
{
    const QStringList entries = value ? value->text.split(platform.listSeparator()) : QStringList{say::notSet()};
    return "\n    " + entries.join("\n    ");
}

QStringList describeEntries(const QStringList& entries, const QStringList& old, const QStringList& now)
{
    QStringList lines;
    for (const QString& entry : entries) {
        if (now.count(entry) > old.count(entry))
            lines.append(say::addEntry(entry));
        else if (old.contains(entry) && !now.contains(entry))
            lines.append(say::dropEntry(entry));
        else if (now.count(entry) < old.count(entry))
            lines.append(say::dropDuplicate(entry));
        else if (now.indexOf(entry) < old.indexOf(entry))
            lines.append(say::moveEntryForward(entry));
    }
    return lines;
}

} // namespace

StepText VariableStep::describe(Platform platform, Tense /*tense*/) const
{
    const QString title = say::beforeAndAfter(variable);
    const QString both = say::before() + listed(before, platform) + u'\n' + say::after() + listed(after, platform);
    const QString old = before.value_or(Variable()).text;
    if (!after)
        return {say::removeYourVariable(variable), {say::itWas(old)}, title, both};
    if (ownEntries.isEmpty())
        return {say::setYourVariable(variable), {say::to(after->text)}, title, both};

    const QChar separator = platform.listSeparator();
    QStringList details = describeEntries(ownEntries, old.split(separator), after->text.split(separator));
    constexpr qsizetype longestForCmd = 8191;
    if (!platform.isWindows())
        details.append(say::shellLineMakesItLast());
    else if (after->text.size() > longestForCmd)
        details.append(say::pathIsVeryLong());
    return {say::changeYourVariable(variable), details, title, both};
}

void VariableStep::affect(Inventory& machine) const
{
    if (after)
        machine.variables.user[variable] = *after;
    else
        machine.variables.user.remove(variable);
}

Status VariableStep::prepare(Applying& site)
{
    const auto read = site.host.savedVariables().readUser(variable);
    RETURN_IF_FAILED(read);
    const std::optional<SavedValue>& saved = *read;
    if (saved && !saved->isText())
        return Error{say::variableIsNoText(variable)};
    if (saved.has_value() != before.has_value() || (saved && saved->text() != before.value_or(Variable()).text))
        return changedMeanwhile(variable);
    constexpr qsizetype longestVariable = 32766;
    if (after && after->text.size() > longestVariable)
        return Error{say::variableTooLong(variable)};
    savedBefore = saved;
    if (after)
        savedAfter = saved ? saved->withText(after->text) : SavedValue::of(*after);
    return {};
}

Status VariableStep::apply(Applying& site)
{
    site.task.begin(Stage::Change, say::writing(variable));
    SavedVariables& variables = site.host.savedVariables();
    // Another program may have written the value while the files were copied.
    const auto expect = [&](const std::optional<SavedValue>& value) -> Status {
        const auto current = variables.readUser(variable);
        RETURN_IF_FAILED(current);
        return *current == value ? Status() : changedMeanwhile(variable);
    };
    RETURN_IF_FAILED(expect(savedBefore));
    RETURN_IF_FAILED(variables.write(variable, savedAfter));
    return expect(savedAfter);
}

void VariableStep::revert(Reverting& site) const
{
    site.note(revertValue(site));
}

Status VariableStep::revertValue(Reverting& site) const
{
    SavedVariables& variables = site.host.savedVariables();
    const auto read = variables.readUser(variable);
    RETURN_IF_FAILED(read);
    const std::optional<SavedValue>& current = *read;
    // On Linux a variable is several files, and a write that was cut off may have left some.
    if (current == savedBefore && site.platform().isWindows())
        return {};
    if (current == savedBefore || current == savedAfter)
        return variables.write(variable, savedBefore);

    site.keep(variable);
    if (!current || !current->isText() || ownEntries.isEmpty())
        return {};
    const QString text = withoutOwnEntries(current->text(), site.platform().listSeparator());
    // Empty after an undo out of order: the value was one that an earlier repair had made.
    if (text.isEmpty() && (!savedBefore || !savedBefore->text().isEmpty()))
        return variables.write(variable, std::nullopt);
    return variables.write(variable, current->withText(text));
}

QString VariableStep::withoutOwnEntries(const QString& current, QChar separator) const
{
    const QStringList old = entriesOf(savedBefore.value_or(SavedValue()).text(), separator);
    const QStringList written = entriesOf(savedAfter.value_or(SavedValue()).text(), separator);
    QStringList entries = entriesOf(current, separator);

    // How many of each entry to put back: as many as before, less those that the user has removed
    // or has already put back.
    QHash<QString, qsizetype> wanted;
    for (const QString& entry : ownEntries) {
        const qsizetype present = entries.count(entry);
        const qsizetype ours = std::min(present, written.count(entry));
        wanted[entry] = old.count(entry) - std::abs(written.count(entry) - present);
        for (qsizetype i = 0; i < ours; ++i)
            entries.removeOne(entry);
    }
    // Each goes back behind the nearest entry that preceded it and is still there.
    qsizetype position = 0;
    for (const QString& entry : old) {
        if (wanted.contains(entry) && wanted[entry]-- > 0)
            entries.insert(position++, entry);
        else if (const qsizetype found = entries.indexOf(entry, position); found >= 0)
            position = found + 1;
    }
    return entries.join(separator);
}

} // namespace gpuready
