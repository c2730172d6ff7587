#pragma once

#include "base/platform.h"
#include "base/version.h"

#include <optional>

namespace gpuready {

/// A CUDA or cuDNN file name, taken apart. cudnn_ops_infer64_8.dll is {"cudnn", "ops_infer", "8"}.
struct LibraryName {
    QString component;
    QString part;
    QString suffix;

    /// Nothing for any other library, and for Linux names with a full version, which no program asks for.
    static std::optional<LibraryName> parse(Platform platform, const QString& fileName);
    QString fileName(Platform platform) const;

    bool isCudnn() const { return component == "cudnn"; }
    bool isCudnnMain() const { return isCudnn() && part.isEmpty(); }
    /// "cuDNN 8", "cuBLAS"
    QString title() const;
};

bool isCudnnMain(Platform platform, const QString& fileName);
/// On Linux the name that programs ask for is a link, and the bytes are in a file with the full version.
bool isLibraryOrItsTarget(Platform platform, const QString& fileName);
/// The file that this version of NVRTC loads when it first compiles. Its name changes with every minor.
QString nvrtcBuiltinsName(Platform platform, const Version& nvrtc);
bool isDriverLibrary(const QString& fileName);
bool isMsvcRuntime(const QString& fileName);
/// Whether every copy of this library is inspected, down to its functions: CUDA's, cuDNN's and the C++ runtime's.
bool isWatched(Platform platform, const QString& fileName);
/// A Linux wheel renames the cuDNN that it bundles, as in libcudnn-463fd6d5.so.9.1.0. Null for any other name.
Version bundledCudnnVersion(const QString& fileName);
/// A cuDNN header or import library: not needed to run, but part of a cuDNN installed in a toolkit.
bool isCudnnCompanion(const QString& fileName);
/// From the text of cudnn.h or cudnn_version.h; null when the macros are not there.
Version cudnnVersionInHeader(const QString& header);

} // namespace gpuready
