#include "diagnosis/which.h"

#include "base/lists.h"
#include "base/text.h"
#include "diagnosis/libraries.h"
#include "wording/searches.h"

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
        sentences.append(say::noFolderHasIt(module.name));
    else if (winner->reason == Reason::Hook)
        sentences.append(say::hookLoadsFirst());
    else if (module.byPath)
        sentences.append(say::loadedByPath(answer.label));
    else
        sentences.append(say::firstCopyWins(reasonText(winner->reason.value_or(Reason::System), subject.platform())));

    if (subject.platform().isWindows() && module.searched.size() > 1 && !anyOf(module.searched, searchesPath))
        sentences.append(say::pathIsNotSearched());
    const auto ties = [](const SearchRow& row) {
        return row.reason == Reason::Added && row.outcome == Outcome::Hidden;
    };
    if (winner && winner->reason == Reason::Added && anyOf(answer.rows, ties))
        sentences.append(say::addedFoldersUnordered());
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
    return QStringList{say::byHook(),
                       say::byFramework(),
                       say::byImporter(),
                       say::byProgramFolder(),
                       say::byAddedFolder(),
                       say::bySystemFolder(),
                       say::byActivation(),
                       onWindows ? say::bySystemPath() : QString("LD_LIBRARY_PATH"),
                       onWindows ? say::byUserPath() : QString("LD_LIBRARY_PATH"),
                       "RPATH",
                       "RUNPATH",
                       "ld.so.cache"}[int(reason)];
}

QString rowText(const SearchRow& row)
{
    if (row.outcome == Outcome::Empty)
        return {};
    const QStringList outcomes{
        {}, say::passedOver(), say::thisOneLoads(), say::hiddenByCopyAbove(), say::notSearched()};
    QString version = (row.versionIsLabel ? say::labelledVersion : say::versionIs)(row.version.toString());
    if (row.version.isNull())
        version = row.fault.isEmpty() ? say::versionUnreadable() : QString();
    return joinSentences({outcomes[int(row.outcome)], version, row.fault}).simplified();
}

} // namespace gpuready
