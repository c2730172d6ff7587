#pragma once

#include "inventory/inventory.h"

#include <optional>

namespace gpuready {

/// Something wrong with a PATH entry that belongs to CUDA. Other entries are never looked at twice.
struct PathIssue {
    enum class Kind { Malformed, Dead, Duplicate };

    Kind kind = Kind::Malformed;
    bool inUserPath = false;
    /// Among the entries of its own PATH, empty ones included.
    qsizetype index = 0;
    QString entry;
    /// For a malformed entry: what it should be.
    QStringList mended;
};

/// Windows only: on Linux the search path is not ours to edit.
QList<PathIssue> findPathIssues(const Inventory& inventory);

/// The folder that an entry of the user's or the system's PATH stands for.
QString folderOfEntry(const Inventory& inventory, const QString& entry, bool inUserPath = true);

struct CudaPathIssue {
    QString value;
    /// Empty when there is no toolkit to point at.
    QString corrected;
};

/// When CUDA_PATH is set, but not to the root of a toolkit or an environment.
std::optional<CudaPathIssue> findCudaPathIssue(const Inventory& inventory);

} // namespace gpuready
