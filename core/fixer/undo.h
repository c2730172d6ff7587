#pragma once

#include "fixer/journal.h"

namespace gpuready {

struct UndoReport {
    Journal journal;
    /// What the user changed since, and was therefore kept.
    QStringList kept;
    /// What could not be taken back yet.
    QStringList problems;

    bool isComplete() const { return problems.isEmpty(); }
};

/// Takes back whatever of the journal is in place, and saves it as `endState`, or as UndoPending if something
/// is left. Safe to repeat, also on a full disk. It cannot be cancelled. The caller holds the lock.
Result<UndoReport> revert(Host& host, const OwnFolder& home, Journal journal, Journal::State endState, bool mayElevate,
                          Task& task);

/// Takes back a repair that failed. Returns `cause`, or a worse error if the machine is not as it was.
Error rollBack(Host& host, const OwnFolder& home, const Journal& journal, const Error& cause, Task& task);

} // namespace gpuready
