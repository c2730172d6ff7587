#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace gpuready {

/// In order of precedence: of two errors, the earlier is the primary cause.
enum class Code {
    NoNvidiaGpu,
    DriverMissing,
    DriverBroken,
    PythonUnsupported,
    CpuLacksAvx,
    PackageConflict,
    NoGpuBuildForPlatform,
    CpuOnlyBuild,
    GpuTooOld,
    GpuTooNew,
    DriverTooOld,
    NumpyAbiMismatch,
    GpuHidden,
    MsvcRuntimeMissing,
    StaleRepair,
    PathMalformed,
    BadCudaPath,
    LibraryMissing,
    LibraryDamaged,
    WrongArchitecture,
    LibraryWrongContents,
    LibraryShadowed,
    CudnnVersionMismatch,
    LibraryVersionMismatch,
    LibraryNotOnPath,
    ToolkitToolMissing,
    DuplicateRuntime,
    FrameworkCrashed,
    FrameworkHung,
    StaleEnvironment,
    FolderUnreadable,
    Unconfirmed,
    NoFramework,
    // Only pasted text and a failed GPU test lead to these.
    OutOfMemory,
    NativeLoadFailed,
    NoGpuVisible,
    GpuCallFailed,
    Unrelated,
    Harmless,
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
    QString framework;
    /// For pasted text: the versions that follow from it, under the keys of docs/explain.md.
    QMap<QString, QString> implies;
    /// What is different since the framework last worked.
    QStringList changes;
};

/// The public spellings, as in JSON.
QString codeName(Code code);
std::optional<Code> codeNamed(const QString& name);
QString severityName(Severity severity);

/// For people: findings of one kind in one framework become one, which names the other files too.
QList<Finding> mergeAlike(const QList<Finding>& findings);

} // namespace gpuready
