#pragma once

#include "diagnosis/libraries.h"

namespace gpuready {

/// A framework by its place in the inventory, which stays the same in every copy.
struct SubjectIndex {
    qsizetype python;
    qsizetype framework;

    Subject in(const Inventory& machine) const
    {
        return {machine.pythons[python], machine.pythons[python].frameworks[framework]};
    }
};

QList<SubjectIndex> allSubjects(const Inventory& machine);

/// The libraries that have a problem, errors first.
QList<LibraryStatus> problemsOf(const Inventory& machine, const Catalog& catalog, SubjectIndex subject);

/// Whether any framework, selected or not, loses a library that it had, or gets its first error.
bool harms(const Inventory& before, const Inventory& after, const Catalog& catalog);

} // namespace gpuready
