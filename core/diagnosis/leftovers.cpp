#include "diagnosis/leftovers.h"

#include "base/lists.h"
#include "diagnosis/fitness.h"
#include "diagnosis/remedies/clear_leftover.h"
#include "wording/diagnosis.h"
#include "wording/leftovers.h"

namespace gpuready {
namespace {

const Framework* gpuBuildOf(const Program& program, const QString& module)
{
    return findIf(program.frameworks, [&](const Framework& one) {
        return one.module == module && one.gpu != GpuSupport::CpuOnly && one.gpu != GpuSupport::NotOnThisPlatform;
    });
}

bool isForeign(const LibraryFile& file, Subject subject)
{
    const Platform platform = subject.platform();
    const Framework& framework = subject.framework;
    const QString name = platform.fileName(file.path);
    const auto library = LibraryName::parse(platform, name);
    if (!library || library->component == "zlibwapi" || framework.cuda.isNull())
        return false;
    if (library->isCudnn() && library->suffix.toInt() != framework.cudnn.majorVersion())
        return true;

    const auto fault = findFault(file, {name}, subject);
    if (fault && (fault->code == Code::CudnnVersionMismatch || fault->code == Code::LibraryVersionMismatch))
        return true;
    const Toolkit* toolkit =
        findIf(subject.machine.toolkits, [&](const Toolkit& one) { return platform.contains(one.root, file.path); });
    const Version cuda = toolkit && !library->isCudnn() ? toolkit->version : subject.catalog.cudaOfLibrary(name);
    return !cuda.isNull() && cuda.majorVersion() != framework.cuda.majorVersion();
}

bool isGone(const Inventory& machine, const QString& path)
{
    const Folder* folder = machine.folder(machine.platform.parent(path));
    return folder && folder->state != FolderState::Unreadable && folder->drive == Drive::Fixed && !machine.exists(path);
}

bool servesSomeFramework(const QString& entry, const Inventory& machine, const Catalog& catalog)
{
    const auto serves = [&](Subject subject, Activation activation) {
        return anyOf(predictLoads(machine, catalog, subject.program, subject.framework, activation),
                     [&](const Module& module) {
                         if (!machine.platform.same(machine.platform.parent(module.path), entry))
                             return false;
                         const LibraryFile* file = machine.file(module.path);
                         const auto fault = file ? findFault(*file, module, subject) : std::nullopt;
                         return !fault || fault->isTolerable;
                     });
    };
    return anyOf(machine.programs, [&](const Program& program) {
        return anyOf(program.frameworks + program.ownFrameworks, [&](const Framework& framework) {
            const Subject subject{machine, catalog, program, framework};
            // Of a build whose files cannot be read, the needs are unknown.
            return framework.gpu == GpuSupport::Unknown || serves(subject, Activation::Activated) ||
                   serves(subject, Activation::NotActivated);
        });
    });
}

/// Why the hook's file is worse for this framework than its own, or an empty string.
QString whyWorse(const LibraryFile& handed, const LibraryStatus& own, Subject subject)
{
    if (const auto fault = findFault(handed, own.module, subject))
        return fault->reason;
    const bool isKnownToBeNoOlder =
        !handed.version.isNull() && !own.version.isNull() && atLeast(handed.version, own.version);
    if (!isCudnnMain(subject.platform(), own.module.soname) || isKnownToBeNoOlder)
        return {};
    return say::wouldLoadInPlaceOf(handed.path, own.module.path);
}

QStringList foreignHookFiles(Subject subject)
{
    const HookSettings& hook = subject.program.hook.settings;
    if (hook.builds.contains(subject.framework.module) || subject.framework.gpu != GpuSupport::Yes)
        return {};
    QStringList paths = hook.files.value(subject.framework.module);
    paths.removeIf([&](const QString& path) {
        const LibraryFile* file = subject.machine.file(path);
        return !file || !isForeign(*file, subject);
    });
    return paths;
}

HookSettings hookWithoutLeftovers(const Inventory& machine, const Catalog& catalog, const Program& program)
{
    HookSettings hook = program.hook.settings;
    for (const QString& module : hook.files.keys()) {
        const Framework* framework = gpuBuildOf(program, module);
        const QStringList foreign =
            framework ? foreignHookFiles({machine, catalog, program, *framework}) : hook.files[module];
        hook.files[module].removeIf(
            [&](const QString& path) { return foreign.contains(path) || isGone(machine, path); });
        if (hook.files[module].isEmpty()) {
            hook.files.remove(module);
            hook.builds.remove(module);
        }
    }
    return hook;
}

QStringList staleSearchEntries(const Inventory& machine, const Catalog& catalog)
{
    const Platform platform = machine.platform;
    QStringList entries = machine.variables.user.value(platform.searchVariable()).text.split(platform.listSeparator());
    entries.removeDuplicates();
    entries.removeIf([&](const QString& entry) {
        const bool isOurs = machine.addedSearchEntries.contains(entry) || !OwnFolder::cudaOf(entry).isNull();
        const Folder* folder = machine.folder(entry);
        const bool isOutOfReach = !folder || folder->state == FolderState::Unreadable || folder->drive != Drive::Fixed;
        return !isOurs || isOutOfReach || servesSomeFramework(entry, machine, catalog);
    });
    return entries;
}

} // namespace

std::optional<Finding> checkForeignHook(Subject subject)
{
    const QStringList foreign = foreignHookFiles(subject);
    if (foreign.isEmpty())
        return {};
    return Finding{Code::StaleRepair, Severity::Error, say::hookForOtherVersion(subject.framework.label()),
                   clearHook(subject.program, hookWithoutLeftovers(subject.machine, subject.catalog, subject.program)),
                   foreign};
}

std::optional<Finding> checkIdleHook(const Inventory& machine, const Catalog& catalog, const Program& program)
{
    const Hook& hook = program.hook;
    QStringList evidence;
    for (const IdleHook& idle : hook.idle) {
        const auto sentence =
            idle.reason == IdleHook::Reason::OtherEnvironment ? say::hookForOtherPlace : say::hookForRemovedVersion;
        evidence.append(sentence(idle.path));
    }
    for (auto it = hook.settings.files.begin(); it != hook.settings.files.end() && !hook.isLocked; ++it) {
        if (!gpuBuildOf(program, it.key()))
            evidence.append(say::hookForRemovedVersion(hook.path));
        for (const QString& path : it.value()) {
            if (isGone(machine, path))
                evidence.append(say::isGone(path));
        }
    }
    if (evidence.isEmpty())
        return {};
    evidence.removeDuplicates();
    return Finding{.code = Code::StaleRepair,
                   .severity = Severity::Warning,
                   .summary = say::hookNoLongerFits(),
                   .remedy = clearHook(program, hookWithoutLeftovers(machine, catalog, program)),
                   .evidence = evidence,
                   .python = program.executable};
}

QList<Finding> checkNeighboursHooks(Subject subject, const QList<LibraryStatus>& libraries)
{
    const Platform platform = subject.platform();
    QList<Finding> findings;
    for (const Framework& neighbour : subject.program.frameworks) {
        if (neighbour.module == subject.framework.module)
            continue;
        for (const QString& path : subject.program.hook.settings.files.value(neighbour.module)) {
            const LibraryFile* handed = subject.machine.file(path);
            const LibraryStatus* own = findIf(libraries, [&](const LibraryStatus& status) {
                return !status.problem && platform.same(status.module.name, platform.fileName(path)) &&
                       !platform.same(status.module.path, path);
            });
            const QString reason = handed && own ? whyWorse(*handed, *own, subject) : QString();
            if (reason.isEmpty())
                continue;
            findings.append({Code::LibraryShadowed,
                             Severity::Warning,
                             say::hookReachesNeighbour(neighbour.label(), subject.framework.label(), own->module.name),
                             say::keepFrameworksApart(),
                             {reason},
                             own->module.name});
        }
    }
    return findings;
}

QList<Finding> checkSearchEntries(const Inventory& machine, const Catalog& catalog,
                                  const QList<LibraryStatus>& libraries)
{
    const Platform platform = machine.platform;
    QList<Finding> findings;
    for (const QString& entry : staleSearchEntries(machine, catalog)) {
        const LibraryStatus* harmed = findIf(libraries, [&](const LibraryStatus& status) {
            return status.isError() && platform.same(platform.parent(status.module.path), entry);
        });
        const auto summary = harmed ? say::entrySuppliesWrongFiles : say::entryNoLongerNeeded;
        findings.append({Code::StaleRepair,
                         harmed ? Severity::Error : Severity::Warning,
                         summary(platform.searchVariable()),
                         clearSearchEntry(entry),
                         {harmed ? harmed->reason : entry}});
    }
    return findings;
}

} // namespace gpuready
