#pragma once

#include "diagnosis/fitness.h"

namespace gpuready {

/// A place that libraries can come from: a real folder, or the predicted contents of an archive.
struct Supply {
    /// Nearest first.
    enum class Rank { Machine, DownloadsArchive, Source, SourceArchive, Cache, Network };

    Rank rank = Rank::Machine;
    Folder folder;
    std::optional<Archive> archive;
};

/// The inventory's folders that hold CUDA or cuDNN files.
QList<Supply> folderSupplies(const Inventory& inventory);

/// What the catalog says a download holds.
Supply downloadSupply(const Catalog& catalog, const Archive& archive);

/// The files to take from this supply for one request: for any cuDNN file the whole set, for NVRTC its built-ins
/// too, else the one file. Empty when the supply has none that fit.
QList<LibraryFile> fittingFiles(const Supply& supply, const Module& module, Subject subject);

/// Whether the folder is part of this program's own packages, so that its hook may point there.
bool belongsTo(const Program& program, const Folder& folder, Platform platform);

QStringList pathsOf(const QList<LibraryFile>& files);

} // namespace gpuready
