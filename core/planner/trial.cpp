#include "planner/trial.h"

#include "base/lists.h"

namespace gpuready {

QList<SubjectIndex> allSubjects(const Inventory& machine)
{
    QList<SubjectIndex> subjects;
    for (qsizetype python = 0; python < machine.pythons.size(); ++python) {
        for (qsizetype framework = 0; framework < machine.pythons[python].frameworks.size(); ++framework)
            subjects.append({python, framework});
    }
    return subjects;
}

QList<LibraryStatus> problemsOf(const Inventory& machine, const Catalog& catalog, SubjectIndex subject)
{
    QList<LibraryStatus> problems = checkLibraries(machine, catalog, subject.in(machine));
    problems.removeIf([](const LibraryStatus& status) { return !status.problem; });
    std::stable_partition(problems.begin(), problems.end(), std::mem_fn(&LibraryStatus::isError));
    return problems;
}

bool harms(const Inventory& before, const Inventory& after, const Catalog& catalog)
{
    return anyOf(allSubjects(before), [&](SubjectIndex subject) {
        const QList<LibraryStatus> old = checkLibraries(before, catalog, subject.in(before));
        const bool worked = !anyOf(old, std::mem_fn(&LibraryStatus::isError));
        return anyOf(problemsOf(after, catalog, subject), [&](const LibraryStatus& problem) {
            const auto wasFine = [&](const LibraryStatus& status) {
                return !status.problem && status.module.name == problem.module.name;
            };
            return problem.isError() && (worked || anyOf(old, wasFine));
        });
    });
}

} // namespace gpuready
