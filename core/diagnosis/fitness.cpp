#include "diagnosis/fitness.h"

#include "base/lists.h"
#include "base/text.h"
#include "wording/libraries.h"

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
                     say::otherCudnn(file.path, file.version, framework.label(), wantedCudnn(framework))};
    }
    if (!file.builtForCuda.isNull() && file.builtForCuda.majorVersion() != framework.cuda.majorVersion()) {
        return Fault{Code::CudnnVersionMismatch,
                     say::cudnnForOtherCuda(file.path, file.builtForCuda, framework.label(), framework.cuda)};
    }
    const QList<Card>& cards = subject.machine.gpu.cards;
    const Version lowest = subject.catalog.cudnnMinCapability(file.version);
    if (!cards.isEmpty() && allOf(cards, [&](const Card& card) {
            return !card.capability.isNull() && !atLeast(card.capability, lowest);
        })) {
        return Fault{Code::CudnnVersionMismatch, say::cudnnDroppedCard(file.path, file.version, cards.first().name)};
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
    return Fault{Code::LibraryVersionMismatch,
                 say::cudnnForOtherCuda(file.path, cuda.majorVersion(), framework.label(), framework.cuda)};
}

std::optional<Fault> findVersionFault(const LibraryFile& file, const Module& module, Subject subject)
{
    const auto library = LibraryName::parse(subject.platform(), module.soname);
    const bool isRuntime = isMsvcRuntime(module.name);
    const Version version = file.version.isNull() ? file.labelledVersion : file.version;
    const Version lowest = library ? subject.framework.minVersions.value(library->component) : module.minVersion;
    if (!version.isNull() && !atLeast(version, lowest)) {
        return Fault{isRuntime ? Code::MsvcRuntimeMissing : Code::LibraryVersionMismatch,
                     say::versionTooOld(file.path, version, subject.framework.label(), lowest.toString())};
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
    return Fault{code, say::lacksFunction(file.path, symbol, importer)};
}

} // namespace

std::optional<Fault> findFault(const LibraryFile& file, const Module& module, Subject subject)
{
    const Platform platform = subject.platform();
    const BinaryInfo& binary = file.binary;
    if (binary.damage != Damage::None)
        return Fault{Code::LibraryDamaged, say::fileIs(file.path, describe(binary.damage))};
    if (binary.architecture != subject.program.architecture) {
        return Fault{Code::WrongArchitecture,
                     say::otherArchitecture(file.path, binary.architecture, subject.program.architecture)};
    }
    const auto library = LibraryName::parse(platform, module.soname);
    if (library && binary.ownName.isEmpty())
        return Fault{Code::LibraryWrongContents, say::notThatLibrary(file.path, library->title())};
    if (library && !platform.same(binary.ownName, module.soname)) {
        if (module.soname == module.name) {
            const bool works =
                subject.catalog.worksRenamed(binary.ownName, module.name) && module.symbolLackedBy(file).isEmpty();
            return Fault{Code::LibraryWrongContents, say::isReallyRenamed(file.path, binary.ownName), works};
        }
        return Fault{library->isCudnn() ? Code::CudnnVersionMismatch : Code::LibraryVersionMismatch,
                     say::linkLeadsElsewhere(file.path, binary.ownName, module.soname)};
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
    return say::cudnnOrLater(built.toString(), built.majorVersion());
}

} // namespace gpuready
