#pragma once

#include <QStringList>

namespace gpuready {

/// In order of precedence: of two errors, the earlier is the primary cause.
enum class Code {
    NoNvidiaGpu,
    DriverMissing,
    DriverBroken,
    NoGpuBuildForPlatform,
    CpuOnlyBuild,
    GpuTooOld,
    GpuTooNew,
    DriverTooOld,
    GpuHidden,
    MsvcRuntimeMissing,
    PathMalformed,
    LibraryMissing,
    LibraryDamaged,
    WrongArchitecture,
    LibraryWrongContents,
    LibraryShadowed,
    CudnnVersionMismatch,
    LibraryNotOnPath,
    BadCudaPath,
    StaleEnvironment,
    FolderUnreadable,
    Unconfirmed,
    NoFramework,
};

enum class Severity { Error, Warning, Info };

struct Finding {
    Code code;
    Severity severity = Severity::Error;
    /// One sentence for a first-year student. Paths belong in the evidence.
    QString summary;
    QString advice;
    QStringList evidence;
    QString library;
    QString python;
};

/// The public spellings, as in JSON.
QString codeName(Code code);
QString severityName(Severity severity);

/// For people: findings of one kind in one Python become one, which names the other files too.
QList<Finding> mergeAlike(const QList<Finding>& findings);

} // namespace gpuready
