#include "diagnosis/hardware.h"

#include "base/lists.h"
#include "base/tr.h"

namespace gpuready {
namespace {

QString driverAdvice()
{
    return Tr::tr(
        "Install the newest driver for your card from https://www.nvidia.com/drivers and restart the computer.");
}

std::optional<Finding> checkGpuSupport(const Inventory& inventory, const Catalog& catalog, const Framework& framework)
{
    const QString last = catalog.lastWindowsGpuTensorFlow().toString();
    if (framework.gpu == Framework::Gpu::NotOnThisPlatform) {
        return Finding{
            Code::NoGpuBuildForPlatform,
            Severity::Error,
            Tr::tr("%1 cannot use a GPU on Windows. No CUDA file can change that.").arg(framework.label()),
            Tr::tr(
                "Use version %1 in an environment with Python %2 or lower: pip install \"tensorflow==%1.*\" \"numpy<2\". Or run the newest version in WSL2.")
                .arg(last, catalog.lastWindowsGpuPython().toString()),
            {framework.folder}};
    }
    if (framework.gpu != Framework::Gpu::CpuOnly)
        return {};
    // Before 2.1 the GPU build was a package of its own; from 2.14 pip can bring CUDA along.
    const Version version = framework.version();
    QString package = version < Version(2, 1) ? QString("tensorflow-gpu") : QString("tensorflow");
    if (!inventory.platform.isWindows() && atLeast(version, {2, 14}))
        package += "[and-cuda]";
    return Finding{
        Code::CpuOnlyBuild,
        Severity::Error,
        Tr::tr("This %1 is the CPU-only build. No CUDA file can change that.").arg(framework.label()),
        Tr::tr("Uninstall it, then install the GPU build: pip install \"%1==%2\"").arg(package, framework.versionText),
        {framework.folder}};
}

std::optional<Finding> checkCards(const QList<Card>& cards, const CudaRelease& release, const Framework& framework)
{
    const Version lowest = framework.minCapability.isNull() ? release.minCapability : framework.minCapability;
    const auto tooOld = [&](const Card& card) {
        return !card.capability.isNull() && !atLeast(card.capability, lowest);
    };
    const auto tooNew = [&](const Card& card) {
        return !release.failsFromCapability.isNull() && atLeast(card.capability, release.failsFromCapability);
    };
    if (cards.isEmpty() || !allOf(cards, [&](const Card& card) { return tooOld(card) || tooNew(card); }))
        return {};

    const Card& card = cards.first();
    const QString evidence =
        Tr::tr("The card's compute capability is %1; the build uses CUDA %2 and starts at capability %3.")
            .arg(card.capability.toString(), framework.cuda.toString(), lowest.toString());
    if (tooOld(card)) {
        return Finding{Code::GpuTooOld,
                       Severity::Error,
                       Tr::tr("Your %1 is too old for %2.").arg(card.name, framework.label()),
                       Tr::tr("Install an older version of the framework, or work on the CPU."),
                       {evidence}};
    }
    return Finding{Code::GpuTooNew,
                   Severity::Error,
                   Tr::tr("Your %1 is too new for %2.").arg(card.name, framework.label()),
                   Tr::tr("Install a version that is built with CUDA 11 or later: TensorFlow 2.4 is the first."),
                   {evidence}};
}

std::optional<Finding> checkDriverAge(const GpuInfo& gpu, const CudaRelease& release, const Framework& framework)
{
    // From CUDA 11 on, a driver runs every minor of its major.
    const Version neededCuda =
        framework.cuda.majorVersion() >= 11 ? Version(framework.cuda.majorVersion(), 0) : framework.cuda;
    const Version driver = parseVersion(gpu.driverVersion);
    const bool tooOld = driver.isNull() ? !gpu.driverCuda.isNull() && !atLeast(gpu.driverCuda, neededCuda)
                                        : !atLeast(driver, parseVersion(release.minDriver));
    if (!tooOld)
        return {};
    return Finding{Code::DriverTooOld,
                   Severity::Error,
                   Tr::tr("The graphics driver is too old for %1.").arg(framework.label()),
                   driverAdvice(),
                   {Tr::tr("CUDA %1 needs driver %2 or later. Installed: %3")
                        .arg(framework.cuda.toString(), release.minDriver,
                             driver.isNull() ? "CUDA " + gpu.driverCuda.toString() : gpu.driverVersion)}};
}

} // namespace

std::optional<Finding> checkCardAndDriver(const Inventory& inventory)
{
    const GpuInfo& gpu = inventory.gpu;
    const QStringList evidence = gpu.driverError.isEmpty() ? QStringList() : QStringList{gpu.driverError};
    if (gpu.driver == GpuInfo::Driver::Working)
        return {};
    if (gpu.driver == GpuInfo::Driver::NotAsked) {
        return Finding{Code::Unconfirmed, Severity::Warning, Tr::tr("The card and the driver could not be checked."),
                       Tr::tr("Reinstall gpuready. An antivirus program may have removed a part of it."), evidence};
    }
    if (gpu.driver == GpuInfo::Driver::Broken || (gpu.driver == GpuInfo::Driver::NoDevice && !gpu.cards.isEmpty())) {
        return Finding{Code::DriverBroken, Severity::Error,
                       Tr::tr("The NVIDIA driver is installed, but does not work."),
                       Tr::tr("Restart the computer. If that does not help, reinstall the driver."), evidence};
    }
    if (!gpu.cards.isEmpty()) {
        return Finding{Code::DriverMissing,
                       Severity::Error,
                       Tr::tr("This computer has an NVIDIA card, but no driver for it."),
                       driverAdvice(),
                       {gpu.cards.first().name}};
    }
    if (gpu.driver == GpuInfo::Driver::NoDevice) {
        return Finding{
            Code::GpuHidden, Severity::Error, Tr::tr("The NVIDIA driver is installed, but sees no card."),
            Tr::tr(
                "On a laptop, plug in the charger, leave the power-saving graphics mode, and enable the card in Device Manager."),
            evidence};
    }
    return Finding{
        Code::NoNvidiaGpu, Severity::Error, Tr::tr("This computer has no NVIDIA graphics card."),
        Tr::tr("There is nothing to install. Your code runs on the CPU, and the warnings about CUDA are harmless.")};
}

std::optional<Finding> checkVisibleDevices(const Inventory& inventory)
{
    const auto values = inventory.variables.compose(inventory.platform);
    const auto value = values.find("CUDA_VISIBLE_DEVICES");
    if (value == values.end() || inventory.gpu.driver != GpuInfo::Driver::Working ||
        (value->isEmpty() && inventory.platform.isWindows()))
        return {};
    // CUDA stops reading at the first entry that names no card.
    const QString first = value->section(u',', 0, 0).trimmed();
    bool isIndex = false;
    const int index = first.toInt(&isIndex);
    if (first.startsWith("GPU-") || first.startsWith("MIG-") ||
        (isIndex && index >= 0 && index < inventory.gpu.cards.size()))
        return {};
    return Finding{Code::GpuHidden,
                   Severity::Error,
                   Tr::tr("The variable CUDA_VISIBLE_DEVICES hides your card."),
                   Tr::tr("Cards are counted from 0. Remove the variable, or set it to 0."),
                   {"CUDA_VISIBLE_DEVICES=" + *value}};
}

std::optional<Finding> checkBuild(const Inventory& inventory, const Catalog& catalog, Subject subject)
{
    std::optional<Finding> finding = checkGpuSupport(inventory, catalog, subject.framework);
    if (const CudaRelease* release = catalog.cudaRelease(subject.framework.cuda)) {
        if (!finding)
            finding = checkCards(inventory.gpu.cards, *release, subject.framework);
        if (!finding)
            finding = checkDriverAge(inventory.gpu, *release, subject.framework);
    }
    if (finding)
        finding->python = subject.python.executable;
    return finding;
}

} // namespace gpuready
