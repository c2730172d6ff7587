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

/// Reads the %NAMES% in the entries of the user's or the system's PATH.
class EntryExpander {
public:
    EntryExpander(const Inventory& inventory, bool userPath);

    /// What Windows makes of the entry.
    QString folderOf(const QString& entry) const { return expandVariables(entry, m_visible); }
    /// What its author meant.
    QString meaningOf(const QString& entry) const { return expandVariables(entry, m_all); }

private:
    QMap<QString, QString> m_all;
    QMap<QString, QString> m_visible;
};

struct CudaPathIssue {
    QString value;
    /// Empty when there is no toolkit to point at.
    QString corrected;
};

/// When CUDA_PATH is set, but not to the root of a toolkit or an environment.
std::optional<CudaPathIssue> findCudaPathIssue(const Inventory& inventory);

} // namespace gpuready
