#include "diagnosis/finding.h"

#include "base/tr.h"

namespace gpuready {

QString codeName(Code code)
{
    switch (code) {
    case Code::NoNvidiaGpu:
        return "no-nvidia-gpu";
    case Code::DriverMissing:
        return "driver-missing";
    case Code::DriverBroken:
        return "driver-broken";
    case Code::NoGpuBuildForPlatform:
        return "no-gpu-build-for-platform";
    case Code::CpuOnlyBuild:
        return "cpu-only-build";
    case Code::GpuTooOld:
        return "gpu-too-old";
    case Code::GpuTooNew:
        return "gpu-too-new";
    case Code::DriverTooOld:
        return "driver-too-old";
    case Code::GpuHidden:
        return "gpu-hidden";
    case Code::MsvcRuntimeMissing:
        return "msvc-runtime-missing";
    case Code::StaleRepair:
        return "stale-repair";
    case Code::PathMalformed:
        return "path-malformed";
    case Code::LibraryMissing:
        return "library-missing";
    case Code::LibraryDamaged:
        return "library-damaged";
    case Code::WrongArchitecture:
        return "wrong-architecture";
    case Code::LibraryWrongContents:
        return "library-wrong-contents";
    case Code::LibraryShadowed:
        return "library-shadowed";
    case Code::CudnnVersionMismatch:
        return "cudnn-version-mismatch";
    case Code::LibraryNotOnPath:
        return "library-not-on-path";
    case Code::BadCudaPath:
        return "bad-cuda-path";
    case Code::PythonUnsupported:
        return "python-unsupported";
    case Code::CpuLacksAvx:
        return "cpu-lacks-avx";
    case Code::PackageConflict:
        return "package-conflict";
    case Code::NumpyAbiMismatch:
        return "numpy-abi-mismatch";
    case Code::LibraryVersionMismatch:
        return "library-version-mismatch";
    case Code::ToolkitToolMissing:
        return "toolkit-tool-missing";
    case Code::DuplicateRuntime:
        return "duplicate-runtime";
    case Code::FrameworkCrashed:
        return "framework-crashed";
    case Code::FrameworkHung:
        return "framework-hung";
    case Code::StaleEnvironment:
        return "stale-environment";
    case Code::FolderUnreadable:
        return "folder-unreadable";
    case Code::Unconfirmed:
        return "unconfirmed";
    case Code::NoFramework:
        return "no-framework";
    case Code::OutOfMemory:
        return "out-of-memory";
    case Code::NativeLoadFailed:
        return "native-load-failed";
    case Code::NoGpuVisible:
        return "no-gpu-visible";
    case Code::GpuCallFailed:
        return "gpu-call-failed";
    case Code::Unrelated:
        return "unrelated";
    case Code::Harmless:
        return "harmless";
    }
    return {};
}

std::optional<Code> codeNamed(const QString& name)
{
    for (int code = 0; code <= int(Code::Harmless); ++code) {
        if (codeName(Code(code)) == name)
            return Code(code);
    }
    return {};
}

QString severityName(Severity severity)
{
    return QStringList{"error", "warning", "info"}[int(severity)];
}

QList<Finding> mergeAlike(const QList<Finding>& findings)
{
    QList<Finding> merged;
    QList<QStringList> others;
    for (const Finding& finding : findings) {
        const auto alike = std::ranges::find_if(merged, [&](const Finding& earlier) {
            return !finding.library.isEmpty() && earlier.code == finding.code && earlier.python == finding.python &&
                   earlier.framework == finding.framework && earlier.severity == finding.severity;
        });
        if (alike == merged.end()) {
            merged.append(finding);
            others.emplace_back();
        } else {
            alike->evidence += finding.evidence;
            alike->evidence.removeDuplicates();
            others[alike - merged.begin()].append(finding.library);
        }
    }
    for (qsizetype i = 0; i < merged.size(); ++i) {
        if (!others[i].isEmpty()) {
            //: %1 is a finding's sentence, %2 a list of file names
            merged[i].summary = Tr::tr("%1 The same goes for %2.").arg(merged[i].summary, others[i].join(", "));
        }
    }
    return merged;
}

} // namespace gpuready
