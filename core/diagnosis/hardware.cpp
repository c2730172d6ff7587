#include "diagnosis/hardware.h"

#include "base/lists.h"
#include "base/tr.h"
#include "diagnosis/card_fit.h"
#include "diagnosis/remedies/change_build.h"
#include "diagnosis/remedies/set_variable.h"
#include "diagnosis/remedies/update_driver.h"

namespace gpuready {
namespace {

QString listed(const QList<Version>& capabilities)
{
    QStringList texts;
    for (const Version& capability : capabilities)
        texts.append(capability.toString());
    return texts.isEmpty() ? Tr::tr("none") : texts.join(", ");
}

QStringList cardEvidence(const CardFit& fit, const Framework& framework)
{
    QStringList evidence{Tr::tr("The card's compute capability is %1, and the build uses CUDA %2.")
                             .arg(fit.card.capability.toString(), framework.cuda.toString())};
    if (!framework.code.isEmpty()) {
        evidence.append(Tr::tr("Its machine code is for: %1. Its PTX, which the driver can compile, is for: %2.")
                            .arg(listed(framework.code.native), listed(framework.code.ptx)));
    }
    if (fit.reported)
        evidence.append(Tr::tr("Its users report that it fails on such cards."));
    return evidence;
}

std::optional<Finding> checkDriverAge(Subject subject, bool needsPtx)
{
    const GpuInfo& gpu = subject.machine.gpu;
    const Framework& framework = subject.framework;
    if (driverRuns(gpu, subject.catalog, framework.cuda, needsPtx))
        return {};
    const CudaRelease* release = subject.catalog.cudaRelease(framework.cuda);
    const QString evidence =
        release && !gpu.driverVersion.isEmpty() && !driverRuns(gpu, subject.catalog, framework.cuda)
            ? Tr::tr("CUDA %1 needs driver %2 or later. Installed: %3")
                  .arg(framework.cuda.toString(), release->minDriver, gpu.driverVersion)
            : Tr::tr("The build needs CUDA %1, but the driver ends at %2.")
                  .arg(framework.cuda.toString(), gpu.driverCuda.toString());
    return Finding{Code::DriverTooOld,
                   Severity::Error,
                   Tr::tr("The graphics driver is too old for %1.").arg(framework.label()),
                   updateDriver(subject.machine),
                   {evidence}};
}

} // namespace

QString avxAdvice()
{
    QList<FrameworkFacts> others = Catalog({}).setupFrameworks();
    others.removeIf([](const FrameworkFacts& facts) { return facts.needsAvx(facts.offers().value(0).version); });
    return Tr::tr("In a virtual machine, turn AVX on. Otherwise use conda-forge's build, or %1.")
        .arg(others.value(0).title());
}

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
    if (gpu.driver == GpuInfo::Driver::Disabled) {
        return Finding{
            Code::GpuHidden,
            Severity::Error,
            Tr::tr("Your NVIDIA card is switched off."),
            Tr::tr(
                "Open Device Manager, right-click the card under \"Display adapters\", and choose \"Enable device\". On a laptop, also leave the power-saving graphics mode."),
            {gpu.cards.value(0).name}};
    }
    if (gpu.driverError == "cuInit: 34") {
        return Finding{
            Code::DriverBroken, Severity::Error, Tr::tr("A stub from the CUDA toolkit hides the NVIDIA driver."),
            Tr::tr("Take the toolkit's \"stubs\" folder off %1.").arg(inventory.platform.searchVariable()), evidence};
    }
    if (gpu.driver == GpuInfo::Driver::Broken || (gpu.driver == GpuInfo::Driver::NoDevice && !gpu.cards.isEmpty())) {
        return Finding{Code::DriverBroken, Severity::Error,
                       Tr::tr("The NVIDIA driver is installed, but does not work."),
                       inventory.isWsl ? updateDriver(inventory)
                                       : Tr::tr("Restart the computer. If that does not help, reinstall the driver."),
                       evidence};
    }
    // Its PCI bus never shows the card.
    if (inventory.isWsl && gpu.driver == GpuInfo::Driver::Missing)
        return Finding{Code::DriverMissing, Severity::Error, Tr::tr("Windows passes no NVIDIA driver on to WSL2."),
                       updateDriver(inventory)};
    if (!gpu.cards.isEmpty()) {
        return Finding{Code::DriverMissing,
                       Severity::Error,
                       Tr::tr("This computer has an NVIDIA card, but no driver for it."),
                       updateDriver(inventory),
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
    auto finding = checkVisibleDevices(inventory, inventory.variables.compose(inventory.platform));
    // On Linux it comes from a start-up file of the user's own.
    if (!finding || !inventory.platform.isWindows())
        return finding;
    // The system's value cannot be removed, only overridden.
    const Variables ofSystem{inventory.variables.inherited, inventory.variables.system};
    std::optional<QString> value;
    if (checkVisibleDevices(inventory, ofSystem.compose(inventory.platform)))
        value = "0";
    finding->remedy = setVariable("CUDA_VISIBLE_DEVICES", value, finding->remedy.advice);
    return finding;
}

std::optional<Finding> checkVisibleDevices(const Inventory& inventory, const QMap<QString, QString>& values)
{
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

std::optional<Finding> checkBuild(Subject subject)
{
    const Framework& framework = subject.framework;
    const QString who = framework.label();
    if (framework.gpu == GpuSupport::NotOnThisPlatform) {
        return Finding{Code::NoGpuBuildForPlatform,
                       Severity::Error,
                       Tr::tr("%1 cannot use a GPU on Windows. No CUDA file can change that.").arg(who),
                       changeBuild(subject),
                       {framework.folder}};
    }
    if (framework.gpu == GpuSupport::CpuOnly) {
        return Finding{Code::CpuOnlyBuild,
                       Severity::Error,
                       Tr::tr("This %1 is the CPU-only build. No CUDA file can change that.").arg(who),
                       changeBuild(subject),
                       {framework.folder}};
    }
    if (framework.gpu == GpuSupport::Unknown)
        return {};

    const CardFit fit = fitOnCards(subject.machine.gpu, subject.catalog, framework);
    if (fit.state == OnCard::Failing) {
        return Finding{fit.cardIsTooOld ? Code::GpuTooOld : Code::GpuTooNew, Severity::Error,
                       (fit.cardIsTooOld ? Tr::tr("Your %1 is too old for %2.") : Tr::tr("Your %1 is too new for %2."))
                           .arg(fit.card.name, who),
                       changeBuild(subject), cardEvidence(fit, framework)};
    }
    if (auto finding = checkDriverAge(subject, fit.needsPtx); finding || fit.state == OnCard::Working)
        return finding;
    return Finding{
        Code::Unconfirmed, Severity::Info, Tr::tr("%1 is untried on your %2.").arg(who, fit.card.name),
        fit.needsPtx
            ? Tr::tr("Test the GPU to find out. The first run compiles its kernels, which can take many minutes.")
            : Tr::tr("Test the GPU to find out."),
        cardEvidence(fit, framework)};
}

} // namespace gpuready
