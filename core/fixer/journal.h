#pragma once

#include "base/stored.h"
#include "host/host.h"
#include "inventory/inventory.h"

#include <QDateTime>

namespace gpuready {

/// A file that a repair wrote or removed.
struct FileStep {
    QString path;
    /// Empty for a link, and for a file that was removed.
    QString sha256;
    /// What was there before; exists() is false if nothing was.
    FileFacts old;
    QString oldSha256;
    /// Set, in place of `sha256`, for a symbolic link.
    QString link;

    bool isRemoval() const { return sha256.isEmpty() && link.isEmpty(); }
};

struct VariableStep {
    QString name;
    std::optional<SavedValue> before;
    std::optional<SavedValue> after;
    /// See VariableChange.
    QStringList ownEntries;
};

/// Packages that a repair replaced. Names are lower case, with underscores for pip's.
struct PackageStep {
    QString prefix;
    /// Empty for conda's packages.
    QStringList sitePackages;
    /// Each name that may change, with its version; an empty one for a package that is not installed.
    QMap<QString, QString> before;
    /// Empty until the change is whole.
    QMap<QString, QString> after;
    /// Until then: the files that the wheels add to site-packages. A pip that is cut off leaves them without a record.
    QStringList newFiles;
    /// conda's history file before the change.
    FileFacts history;

    bool isConda() const { return sitePackages.isEmpty(); }
};

/// An environment that a repair made.
struct EnvironmentStep {
    QString prefix;
    /// Its packages when it was finished; empty until then.
    QStringList packages;
};

/// Every change of one repair. It is on the disk, whole, before the first change is made. It does not record
/// how far the repair got: undo looks at each file and variable to see.
struct Journal {
    enum class State {
        Started,     ///< being made, or cut off
        Applied,     ///< made
        Undoing,     ///< being undone, or cut off
        UndoPending, ///< undone as far as was possible
        Undone,
        RolledBack
    };

    int id = 0;
    State state = State::Started;
    QDateTime time;
    /// "fix", "fix-path" or "setup"
    QString command;
    QStringList pythons;
    QStringList frameworks;
    /// The folders that the repair made, outermost first.
    QStringList folders;
    QList<FileStep> files;
    QList<VariableStep> variables;
    /// The toolkits that were written into, so that undo can ask for administrator rights.
    QList<Toolkit> toolkits;
    QList<PackageStep> packages;
    std::optional<EnvironmentStep> environment;
    /// The folder of the libraries and backups, when it is not the journal's own.
    QString dataFolder;

    bool wasCutOff() const { return state == State::Started || state == State::Undoing; }
    bool canBeUndone() const { return state != State::Undone && state != State::RolledBack; }
    /// What it changed, in a few words.
    QString summary() const;
};

template <>
inline constexpr std::array spellings<Journal::State>{"started",      "applied", "undoing",
                                                      "undo-pending", "undone",  "rolled-back"};

QString stateText(Journal::State state);

/// The journals in <home folder>/journal/<id>/, with their backups.
class JournalStore {
public:
    JournalStore(Host& host, const OwnFolder& home);

    struct Contents {
        /// Oldest first.
        QList<Journal> journals;
        /// One for each journal that cannot be read.
        QList<Error> errors;
    };
    Contents load() const;
    Status save(const Journal& journal) const;
    int nextId() const;
    QString backupPath(const Journal& journal, qsizetype fileIndex) const;
    QString packageBackupPath(const Journal& journal, qsizetype stepIndex) const;
    /// The list of what was in its new environment when that was finished.
    QString environmentListPath(const Journal& journal) const;

private:
    QString pathOf(int id) const;
    QString backupFolder(const Journal& journal) const;

    Host& m_host;
    QString m_folder;
};

} // namespace gpuready
