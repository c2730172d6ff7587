#include "explainer/explanation_text.h"

#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/hardware.h"

namespace gpuready {
namespace {

using Words = std::pair<QString, QString>;

Words libraryWords(Code code, const QString& library)
{
    const QString name = library.isEmpty() ? Tr::tr("a GPU library") : library;
    const QString scan = Tr::tr("Check that Python before you download anything: the text alone often misleads.");
    const QMap<Code, QString> summaries{
        {Code::LibraryMissing, Tr::tr("The framework cannot find %1.")},
        {Code::LibraryDamaged, Tr::tr("The framework finds a damaged copy of %1.")},
        {Code::LibraryShadowed, Tr::tr("A wrong copy hides the right one of %1.")},
        {Code::WrongArchitecture,
         Tr::tr("The framework cannot load %1: that file, or one that it needs, is 32-bit or damaged.")},
        {Code::LibraryWrongContents,
         Tr::tr("Files of different versions are mixed, so %1 lacks a function or cannot find one.")},
        {Code::LibraryVersionMismatch, Tr::tr("The framework finds the wrong version of %1.")}};
    return {summaries.value(code, Tr::tr("The framework cannot load %1, and the text does not say why.")).arg(name),
            scan};
}

QString windowsAdvice()
{
    QStringList builds;
    for (const FrameworkFacts& facts : Catalog({}).setupFrameworks())
        builds.append((facts.title() + u' ' + facts.lastOnWindows().toString()).trimmed());
    return Tr::tr("On Windows, use %1 or WSL2.").arg(builds.join(", "));
}

Words wordsFor(Code code, const QString& library)
{
    const QString scan = Tr::tr("Check that Python: gpuready then shows the cause and the repair.");
    const QString driver =
        Tr::tr("Install the newest driver for your card from https://www.nvidia.com/drivers and restart the computer.");
    const QMap<Code, Words> words{
        {Code::NoNvidiaGpu, {Tr::tr("The framework finds no NVIDIA card."), scan}},
        {Code::DriverMissing,
         {Tr::tr("The framework finds no NVIDIA driver."),
          joinSentences({driver, Tr::tr("Without an NVIDIA card, this is harmless.")})}},
        {Code::DriverBroken,
         {Tr::tr("The NVIDIA driver is installed, but does not work."),
          Tr::tr("Restart the computer. If that does not help, reinstall the driver.")}},
        {Code::DriverTooOld, {Tr::tr("The graphics driver is too old for this build."), driver}},
        {Code::PythonUnsupported,
         {Tr::tr("That package is not made for this Python."),
          Tr::tr("\"New environment\" in the wizard, or \"gpuready setup\", picks a Python that fits.")}},
        {Code::CpuLacksAvx, {Tr::tr("This build needs AVX instructions, which the processor lacks."), avxAdvice()}},
        {Code::PackageConflict, {Tr::tr("Packages are installed together that do not belong together."), scan}},
        {Code::NoGpuBuildForPlatform, {Tr::tr("That version has no GPU build for this system."), windowsAdvice()}},
        {Code::CpuOnlyBuild, {Tr::tr("The installed build is for the CPU only. No CUDA file can change that."), scan}},
        {Code::GpuTooOld, {Tr::tr("Your card is too old for this build."), scan}},
        {Code::GpuTooNew, {Tr::tr("This build has no code for your card, which is probably too new for it."), scan}},
        {Code::NumpyAbiMismatch, {Tr::tr("A package was built for another NumPy than the installed one."), scan}},
        {Code::GpuHidden,
         {Tr::tr("The variable CUDA_VISIBLE_DEVICES hides your card."),
          Tr::tr("Cards are counted from 0. Remove the variable, or set it to 0.")}},
        {Code::MsvcRuntimeMissing,
         {Tr::tr("Microsoft's Visual C++ runtime is missing."),
          Tr::tr("Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe")}},
        {Code::BadCudaPath, {Tr::tr("The variable CUDA_PATH does not name a CUDA toolkit's folder."), scan}},
        {Code::CudnnVersionMismatch, {Tr::tr("The framework loads another cuDNN than it was built for."), scan}},
        {Code::ToolkitToolMissing,
         {Tr::tr("A part of CUDA's compiler, such as ptxas or libdevice, cannot be found."), scan}},
        {Code::DuplicateRuntime,
         {Tr::tr("Two packages each bring their own OpenMP."),
          Tr::tr("Two copies of Intel's OpenMP met. Install NumPy with pip instead of conda.")}},
        {Code::NoGpuVisible, {Tr::tr("The framework sees no GPU, and the text does not say why."), scan}},
        {Code::GpuCallFailed,
         {Tr::tr("A call to the GPU failed, and the text does not say why."),
          joinSentences({Tr::tr("Close other programs that use the GPU, and try again."), scan})}},
        {Code::OutOfMemory,
         {Tr::tr("The memory ran out. Nothing is wrong with your set-up."),
          Tr::tr(
              "Use smaller batches or fewer workers, and close other programs. For a paging file that is too small, enlarge it.")}},
        {Code::Harmless, {Tr::tr("These messages are harmless."), Tr::tr("You can ignore them.")}},
        {Code::Unrelated,
         {Tr::tr("This is not a fault of the GPU set-up."),
          Tr::tr("Look at your code, your data, or the package that the message names.")}},
        {Code::Unconfirmed,
         {Tr::tr("gpuready does not know this message."),
          Tr::tr("Paste the whole output, or check that Python: a check does not need the message.")}}};
    return words.value(code, libraryWords(code, library));
}

} // namespace

void putIntoWords(Finding& finding)
{
    const auto [summary, advice] = wordsFor(finding.code, finding.library);
    const QMap<QString, QString> forms{{"compute_capability", Tr::tr("The card's compute capability is %1.")},
                                       {"compute_capability_min", Tr::tr("The build needs %1 or more.")},
                                       {"cuda", Tr::tr("That means CUDA %1.")},
                                       {"cuda_suggested", Tr::tr("A build for CUDA %1 would suit it.")},
                                       {"cudnn", Tr::tr("That means cuDNN %1.")},
                                       {"cudnn_loaded", Tr::tr("It loaded cuDNN %1.")},
                                       {"cudnn_needed", Tr::tr("It was built for cuDNN %1.")},
                                       {"driver_max_cuda", Tr::tr("The driver ends at CUDA %1.")},
                                       {"numpy_loaded", Tr::tr("NumPy %1 is installed.")}};
    QStringList sentences;
    for (auto it = finding.implies.cbegin(); it != finding.implies.cend() && finding.severity == Severity::Error;
         ++it) {
        if (forms.contains(it.key()))
            sentences.append(forms[it.key()].arg(it.value()));
    }
    finding.summary = summary;
    finding.remedy.advice = joinSentences(sentences << advice);
}

} // namespace gpuready
