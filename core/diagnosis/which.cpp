#include "diagnosis/which.h"

#include "base/lists.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/libraries.h"

namespace gpuready {
namespace {

using Outcome = SearchRow::Outcome;
using Reason = SearchStep::Reason;

bool matches(const QString& query, const Module& module, Platform platform)
{
    const auto library = LibraryName::parse(platform, module.soname);
    return platform.same(query, module.name) ||
           (library && library->part.isEmpty() && library->component.compare(query, Qt::CaseInsensitive) == 0);
}

void describeCopy(SearchRow& row, const LibraryFile& file, const Module& module, Subject subject)
{
    row.path = file.path;
    row.versionIsLabel = file.version.isNull() && !file.labelledVersion.isNull();
    row.version = row.versionIsLabel ? file.labelledVersion : file.version;
    if (row.version.isNull() && !LibraryName::parse(subject.platform(), module.soname))
        row.version = file.binary.fileVersion;
    if (const auto fault = findFault(file, module, subject))
        row.fault = fault->reason;
}

QList<SearchRow> rowsOf(const Module& module, Subject subject)
{
    const Platform platform = subject.platform();
    QList<SearchRow> rows;
    bool ended = false;
    for (const SearchStep& step : module.searched) {
        SearchRow row{step.folder, step.reason};
        if (const QString path = platform.join(step.folder, module.name); subject.machine.exists(path)) {
            const bool wins = platform.same(path, module.path);
            row.outcome = wins ? Outcome::Wins : (ended ? Outcome::Hidden : Outcome::Skipped);
            row.path = path;
            ended |= wins;
        }
        if (const LibraryFile* file = subject.machine.file(row.path))
            describeCopy(row, *file, module, subject);
        rows.append(row);
    }
    for (const LibraryFile* copy : subject.machine.copiesOf(module.name)) {
        if (SearchRow row{platform.parent(copy->path), {}, Outcome::NotSearched};
            !module.searches(platform, row.folder)) {
            describeCopy(row, *copy, module, subject);
            rows.append(row);
        }
    }
    return rows;
}

QString explanationOf(const SearchAnswer& answer, const Module& module, Subject subject)
{
    const SearchRow* winner = answer.winner();
    const auto searchesPath = [](const SearchStep& step) {
        return step.reason == Reason::SystemPath || step.reason == Reason::UserPath;
    };
    QStringList sentences;
    if (!winner)
        sentences.append(Tr::tr("No folder that is searched has a %1 that can load.").arg(module.name));
    else if (winner->reason == Reason::Hook)
        sentences.append(
            Tr::tr("gpuready's start-up hook loads this copy first, and a loaded library wins every later search."));
    else if (module.byPath)
        sentences.append(Tr::tr("%1 loads this very file, so no search takes place.").arg(answer.label));
    else
        sentences.append(Tr::tr("The first copy in the search wins. Its folder is searched as: %1.")
                             .arg(reasonText(winner->reason.value_or(Reason::System), subject.platform())));

    if (subject.platform().isWindows() && module.searched.size() > 1 && !anyOf(module.searched, searchesPath))
        sentences.append(Tr::tr("This kind of load does not search PATH."));
    const auto ties = [](const SearchRow& row) {
        return row.reason == Reason::Added && row.outcome == Outcome::Hidden;
    };
    if (winner && winner->reason == Reason::Added && anyOf(answer.rows, ties))
        sentences.append(Tr::tr("Windows does not promise an order among added folders, so another of them may win."));
    return joinSentences(sentences);
}

SearchAnswer answerFor(const Module& module, Subject subject)
{
    SearchAnswer answer{
        subject.program.executable, subject.framework.name, subject.framework.label(), module.name, module.neededBy,
        rowsOf(module, subject)};
    answer.explanation = explanationOf(answer, module, subject);
    return answer;
}

QList<SearchAnswer> answersOf(Subject subject, const QString& query)
{
    QList<SearchAnswer> answers;
    for (const Module& module : predictLoads(subject.machine, subject.catalog, subject.program, subject.framework)) {
        if (matches(query, module, subject.platform()))
            answers.append(answerFor(module, subject));
    }
    return answers;
}

} // namespace

const SearchRow* SearchAnswer::winner() const
{
    return findIf(rows, [](const SearchRow& row) { return row.outcome == Outcome::Wins; });
}

QList<SearchAnswer> explainSearch(const Inventory& inventory, const Catalog& catalog, const QString& query)
{
    QList<Program> programs = inventory.programs;
    programs.removeIf([](const Program& program) { return !program.selected; });
    QList<SearchAnswer> answers;
    for (const Program& program : std::as_const(programs)) {
        for (const Framework& framework : program.frameworks)
            answers += answersOf({inventory, catalog, program, framework}, query);
    }
    if (!answers.isEmpty() || !query.contains(u'.'))
        return answers;

    const Framework request = plainRequest(query);
    for (const Program& program : programs.isEmpty() ? QList<Program>{anyProgram()} : programs)
        answers += answersOf({inventory, catalog, program, request}, query);
    return answers;
}

QList<SearchAnswer> explainSearches(Subject subject)
{
    QList<SearchAnswer> answers;
    for (const LibraryStatus& status : checkLibraries(subject))
        answers.append(answerFor(status.module, subject));
    return answers;
}

QString reasonText(Reason reason, Platform platform)
{
    const bool onWindows = platform.isWindows();
    return QStringList{Tr::tr("start-up hook"),
                       Tr::tr("named by the framework"),
                       Tr::tr("beside the importing file"),
                       Tr::tr("Python's folder"),
                       Tr::tr("added DLL folder"),
                       Tr::tr("system folder"),
                       Tr::tr("activated environment"),
                       onWindows ? Tr::tr("system PATH") : QString("LD_LIBRARY_PATH"),
                       onWindows ? Tr::tr("your PATH") : QString("LD_LIBRARY_PATH"),
                       "RPATH",
                       "RUNPATH",
                       "ld.so.cache"}[int(reason)];
}

QString rowText(const SearchRow& row)
{
    if (row.outcome == Outcome::Empty)
        return {};
    const QStringList outcomes{{},
                               Tr::tr("Passed over."),
                               Tr::tr("This one loads."),
                               Tr::tr("Hidden by the copy above."),
                               Tr::tr("Not searched.")};
    QString version =
        (row.versionIsLabel ? Tr::tr("Labelled as version %1.") : Tr::tr("Version %1.")).arg(row.version.toString());
    if (row.version.isNull())
        version = row.fault.isEmpty() ? Tr::tr("Its version cannot be read.") : QString();
    return joinSentences({outcomes[int(row.outcome)], version, row.fault}).simplified();
}

} // namespace gpuready
