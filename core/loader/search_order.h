#pragma once

#include "base/stored.h"
#include "inventory/inventory.h"

namespace gpuready {

/// One folder of a search, and why it is there.
struct SearchStep {
    enum class Reason {
        Hook,       ///< our hook loaded the file beforehand
        Framework,  ///< the framework names this folder itself
        LoadedFile, ///< the folder of the file whose imports are searched
        Program,    ///< program.exe's folder
        Added,      ///< AddDllDirectory or SetDllDirectory
        System,
        Activation, ///< put on the search path by activating the environment
        SystemPath, ///< the system's PATH, or the inherited LD_LIBRARY_PATH
        UserPath,
        Rpath,
        Runpath,
        LoaderCache
    };

    QString folder;
    Reason reason = Reason::System;
};

template <>
inline constexpr std::array spellings<SearchStep::Reason>{"hook",      "framework", "loaded-file", "program",
                                                          "added",     "system",    "activation",  "system-path",
                                                          "user-path", "rpath",     "runpath",     "loader-cache"};

/// The folders in which one program's process looks for a library, in order.
/// The current folder is left out: it differs from run to run.
class SearchOrder {
public:
    /// What a search inherits from the load that began it.
    struct Context {
        enum class Mode { Standard, Altered, Safe };

        /// Windows: the mode of the top-level load, and the folder of the file that it named.
        Mode mode = Mode::Standard;
        QString folder;
        /// Linux: the RPATH of the requester and of all that imported it, and the requester's own RUNPATH.
        QStringList rpath;
        std::optional<QStringList> runpath;
        /// The framework's own: before PATH on Windows, and last on Linux.
        QStringList fallback;
    };

    SearchOrder(const Inventory& inventory, const Program& program, Activation activation);

    void addDllDirectory(const QString& folder) { m_added.prepend(folder); }
    void setDllDirectory(const QString& folder) { m_set = {folder}; }
    /// Expands a leading variable, and drops what is then no absolute path.
    QStringList expand(const QStringList& folders) const;

    /// The context in which `file`, itself loaded in `outer`, has its imports searched.
    Context inside(const LibraryFile& file, Context outer) const;
    QList<SearchStep> steps(const QString& name, const Context& context) const;

private:
    QList<SearchStep> windowsSteps(const Context& context) const;
    QList<SearchStep> linuxSteps(const QString& name, const Context& context) const;

    const Inventory& m_inventory;
    const Program& m_program;
    QMap<QString, QString> m_variables;
    QList<SearchStep> m_searchPath;
    /// The newest first, as in Wine. Windows leaves their order unspecified.
    QStringList m_added;
    QStringList m_set;
};

QList<SearchStep> searchSteps(const QStringList& folders, SearchStep::Reason reason);

} // namespace gpuready
