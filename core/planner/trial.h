#pragma once

#include "diagnosis/libraries.h"
#include "planner/draft.h"

namespace gpuready {

/// A framework by its place in the inventory, which stays the same in every copy.
struct SubjectIndex {
    qsizetype program;
    qsizetype framework;

    Subject in(const Inventory& machine, const Catalog& catalog) const
    {
        return {machine, catalog, machine.programs[program], machine.programs[program].frameworks[framework]};
    }
};

QList<SubjectIndex> allSubjects(const Inventory& machine);

/// The libraries that have a problem, errors first.
QList<LibraryStatus> problemsOf(const Inventory& machine, const Catalog& catalog, SubjectIndex subject);

bool works(const Inventory& machine, const Catalog& catalog, SubjectIndex subject);

/// Takes `candidate` in place of `draft`, unless any framework, selected or not, would lose a library that it had
/// or get its first error, whether its environment is activated or not.
bool adopt(Draft& draft, const Draft& candidate, const Catalog& catalog);

} // namespace gpuready
