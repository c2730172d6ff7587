#include "diagnosis/fitness.h"

#include "base/lists.h"
#include "base/text.h"
#include "base/tr.h"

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

std::optional<Fault> findCudnnFault(const LibraryFile& file, Subject subject)
{
    const Framework& framework = subject.framework;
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
    const QList<Card>& cards = subject.machine.gpu.cards;
    const Version lowest = subject.catalog.cudnnMinCapability(file.version);
    if (!cards.isEmpty() && allOf(cards, [&](const Card& card) {
            return !card.capability.isNull() && !atLeast(card.capability, lowest);
        })) {
        return Fault{Code::CudnnVersionMismatch, Tr::tr("%1 is cuDNN %2, which no longer supports your %3.")
                                                     .arg(file.path, file.version.toString(), cards.first().name)};
    }
    return {};
}

/// Some names, such as libcusolver.so.11, serve two majors of CUDA. What the file imports tells which it is for.
std::optional<Fault> findOtherCudaFault(const LibraryFile& file, Subject subject)
{
    Version cuda = OwnFolder::cudaOf(file.path);
    for (const QString& name : file.binary.imports) {
        if (cuda.isNull())
            cuda = subject.catalog.cudaOfLibrary(name);
    }
    const Framework& framework = subject.framework;
    if (cuda.isNull() || framework.cuda.isNull() || cuda.majorVersion() == framework.cuda.majorVersion())
        return {};
    return Fault{Code::LibraryVersionMismatch, Tr::tr("%1 was built for CUDA %2, but %3 uses CUDA %4.")
                                                   .arg(file.path, QString::number(cuda.majorVersion()),
                                                        framework.label(), framework.cuda.toString())};
}

std::optional<Fault> findVersionFault(const LibraryFile& file, const Module& module, Subject subject)
{
    const auto library = LibraryName::parse(subject.platform(), module.soname);
    const bool isRuntime = isMsvcRuntime(module.name);
    const Version version = file.version.isNull() ? file.labelledVersion : file.version;
    const Version lowest = library ? subject.framework.minVersions.value(library->component) : module.minVersion;
    if (!version.isNull() && !atLeast(version, lowest)) {
        return Fault{isRuntime ? Code::MsvcRuntimeMissing : Code::LibraryVersionMismatch,
                     Tr::tr("%1 is version %2, but %3 needs %4 or later.")
                         .arg(file.path, version.toString(), subject.framework.label(), lowest.toString())};
    }
    QString symbol = module.symbolLackedBy(file);
    if (symbol.isEmpty())
        return {};
    const QString importer = module.symbols[symbol];
    Code code = isRuntime ? Code::MsvcRuntimeMissing : Code::LibraryWrongContents;
    if (symbol.startsWith(u'@')) {
        code = Code::LibraryVersionMismatch;
        symbol.remove(0, 1);
    }
    return Fault{code, Tr::tr("%1 does not have %2, which %3 needs.").arg(file.path, symbol, importer)};
}

} // namespace

std::optional<Fault> findFault(const LibraryFile& file, const Module& module, Subject subject)
{
    const Platform platform = subject.platform();
    const BinaryInfo& binary = file.binary;
    if (binary.damage != Damage::None)
        return Fault{Code::LibraryDamaged, Tr::tr("%1 is %2.").arg(file.path, describe(binary.damage))};
    if (binary.architecture != subject.program.architecture) {
        return Fault{Code::WrongArchitecture, Tr::tr("%1 is made for %2, but this Python is made for %3.")
                                                  .arg(file.path, binary.architecture, subject.program.architecture)};
    }
    const auto library = LibraryName::parse(platform, module.soname);
    if (library && binary.ownName.isEmpty())
        return Fault{Code::LibraryWrongContents, Tr::tr("%1 is not %2 at all.").arg(file.path, library->title())};
    if (library && !platform.same(binary.ownName, module.soname)) {
        if (module.soname == module.name) {
            const bool works =
                subject.catalog.worksRenamed(binary.ownName, module.name) && module.symbolLackedBy(file).isEmpty();
            return Fault{Code::LibraryWrongContents, Tr::tr("%1 is really %2, renamed.").arg(file.path, binary.ownName),
                         works};
        }
        return Fault{library->isCudnn() ? Code::CudnnVersionMismatch : Code::LibraryVersionMismatch,
                     Tr::tr("%1 leads to %2, but %3 is needed.").arg(file.path, binary.ownName, module.soname)};
    }
    if (library && library->isCudnn() && !subject.framework.cudnn.isNull()) {
        if (auto fault = findCudnnFault(file, subject))
            return fault;
    }
    if (library && library->component != "zlibwapi" && !module.byPath) {
        if (auto fault = findOtherCudaFault(file, subject))
            return fault;
    }
    return findVersionFault(file, module, subject);
}

QString wantedCudnn(const Framework& framework)
{
    const Version& built = framework.cudnn;
    if (framework.exactCudnnMinor || built.minorVersion() == 0)
        return "cuDNN " + (framework.exactCudnnMinor ? built.toString() : QString::number(built.majorVersion()));
    return Tr::tr("cuDNN %1 or a later %2.x").arg(built.toString(), QString::number(built.majorVersion()));
}

} // namespace gpuready
