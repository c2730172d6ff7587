#include "diagnosis/fitness.h"

#include "base/tr.h"
#include "catalog/library_name.h"

namespace gpuready {
namespace {

bool cudnnFits(const Version& version, const Framework& framework)
{
    const Version& built = framework.cudnn;
    if (version.majorVersion() != built.majorVersion())
        return false;
    if (framework.exactCudnnMinor && built.segmentCount() > 1)
        return version.minorVersion() == built.minorVersion();
    return version.minorVersion() >= built.minorVersion();
}

std::optional<Fault> findCudnnFault(const LibraryFile& file, const Framework& framework)
{
    if (!file.version.isNull() && !cudnnFits(file.version, framework)) {
        return Fault{Code::CudnnVersionMismatch,
                     Tr::tr("%1 is cuDNN %2, but %3 needs %4.")
                         .arg(file.path, file.version.toString(), framework.label(), wantedCudnn(framework))};
    }
    if (!file.builtForCuda.isNull() && file.builtForCuda.majorVersion() != framework.cuda.majorVersion()) {
        return Fault{Code::CudnnVersionMismatch,
                     Tr::tr("%1 was built for CUDA %2, but %3 uses CUDA %4.")
                         .arg(file.path, file.builtForCuda.toString(), framework.label(), framework.cuda.toString())};
    }
    return {};
}

} // namespace

std::optional<Fault> findFault(Platform platform, const LibraryFile& file, const QString& name, Subject subject)
{
    const BinaryInfo& binary = file.binary;
    if (binary.damage != Damage::None)
        return Fault{Code::LibraryDamaged, Tr::tr("%1 is %2.").arg(file.path, describe(binary.damage))};
    if (binary.architecture != subject.python.architecture) {
        return Fault{Code::WrongArchitecture, Tr::tr("%1 is made for %2, but this Python is made for %3.")
                                                  .arg(file.path, binary.architecture, subject.python.architecture)};
    }
    const auto library = LibraryName::parse(platform, name);
    if (!library)
        return {};
    if (binary.ownName.isEmpty())
        return Fault{Code::LibraryWrongContents, Tr::tr("%1 is not %2 at all.").arg(file.path, library->title())};
    if (!platform.same(binary.ownName, name))
        return Fault{Code::LibraryWrongContents, Tr::tr("%1 is really %2, renamed.").arg(file.path, binary.ownName)};
    return library->isCudnn() ? findCudnnFault(file, subject.framework) : std::nullopt;
}

QString wantedCudnn(const Framework& framework)
{
    const Version& built = framework.cudnn;
    if (framework.exactCudnnMinor || built.minorVersion() == 0)
        return "cuDNN " + (framework.exactCudnnMinor ? built.toString() : QString::number(built.majorVersion()));
    return Tr::tr("cuDNN %1 or a later %2.x").arg(built.toString(), QString::number(built.majorVersion()));
}

} // namespace gpuready
