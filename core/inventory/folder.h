#pragma once

#include "base/stored.h"
#include "binary/binary_info.h"
#include "binary/symbols.h"
#include "catalog/library_name.h"

#include <QMap>
#include <QSet>

namespace gpuready {

enum class FolderState { Listed, Absent, Unreadable };

template <>
inline constexpr std::array spellings<FolderState>{"listed", "absent", "unreadable"};
enum class Drive { Fixed, Removable, Network, Absent };

template <>
inline constexpr std::array spellings<Drive>{"fixed", "removable", "network", "absent"};

/// A file whose contents were read, or are predicted.
struct LibraryFile {
    QString path;
    qint64 size = 0;
    BinaryInfo binary;
    /// The true version. Null when the file does not tell it without being run.
    Version version;
    /// For a cuDNN: the CUDA that it was built for, when known.
    Version builtForCuda;
    /// What a header or a link's target says that it is. Never a reason to accept the file.
    Version labelledVersion;
    /// What it takes from the watched libraries.
    ImportedSymbols needs;
    /// Of all that files on this machine take from a library of this name: what this copy does not have.
    QStringList lacks;
    /// Reading it would download it, so it is taken to be what its name says.
    bool isInCloud = false;

    STORED_FIELDS(path, size, binary, version, builtForCuda, labelledVersion, needs, lacks, isInCloud)
};

struct Folder {
    /// Why the scanner looked here. A folder keeps the first role that applies.
    enum class Role {
        Source,      ///< named with --source, or unpacked from an archive
        Downloads,   ///< in the user's Downloads or temporary folder
        Environment, ///< part of a Python environment, or of our hook for one
        Toolkit,     ///< a CUDA toolkit's library folder, NVIDIA's cuDNN folder, or our per-user folder
        Other
    };

    QString path;
    FolderState state = FolderState::Absent;
    Role role = Role::Other;
    Drive drive = Drive::Fixed;
    /// The key (Platform::key) of every file name here.
    QSet<QString> names;
    /// The CUDA and cuDNN files, and every other file that a framework loads, by the key of their name.
    QMap<QString, LibraryFile> files;
    /// The paths of the cuDNN headers and import libraries that came with a cuDNN in this folder.
    QStringList companions;

    bool holdsCudaLibrary(Platform platform) const
    {
        return std::any_of(files.keyBegin(), files.keyEnd(),
                           [&](const QString& name) { return LibraryName::parse(platform, name).has_value(); });
    }

    /// Whether PATH or a hook may point here: the folder will still be there tomorrow, and is nobody else's.
    bool isDependable() const { return drive == Drive::Fixed && (role == Role::Toolkit || role == Role::Other); }

    STORED_FIELDS(path, state, role, drive, names, files, companions)
};

template <>
inline constexpr std::array spellings<Folder::Role>{"source", "downloads", "environment", "toolkit", "other"};

} // namespace gpuready
