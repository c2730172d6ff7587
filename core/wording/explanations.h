#pragma once

#include "wording/sentence.h"

/// What a pasted message means.
namespace gpuready::say {

constexpr Sentence<0> someGpuLibrary = "a GPU library";
constexpr Sentence<0> checkBeforeDownloading = "Check that Python before you download anything: the text alone often misleads.";
constexpr Sentence<1> logLibraryMissing = "The framework cannot find %1.";
constexpr Sentence<1> logLibraryDamaged = "The framework finds a damaged copy of %1.";
constexpr Sentence<1> logLibraryShadowed = "A wrong copy hides the right one of %1.";
constexpr Sentence<1> logWrongArchitecture = "The framework cannot load %1: that file, or one that it needs, is 32-bit or damaged.";
constexpr Sentence<1> logMixedVersions = "Files of different versions are mixed, so %1 lacks a function or cannot find one.";
constexpr Sentence<1> logWrongVersion = "The framework finds the wrong version of %1.";
constexpr Sentence<1> logLoadFailed = "The framework cannot load %1, and the text does not say why.";
constexpr Sentence<1> useOlderOrWsl = "On Windows, use %1 or WSL2.";
constexpr Sentence<0> checkThatPython = "Check that Python: gpuready then shows the cause and the repair.";
constexpr Sentence<0> logNoCard = "The framework finds no NVIDIA card.";
constexpr Sentence<0> logNoDriver = "The framework finds no NVIDIA driver.";
constexpr Sentence<0> harmlessWithoutCard = "Without an NVIDIA card, this is harmless.";
constexpr Sentence<0> logDriverTooOld = "The graphics driver is too old for this build.";
constexpr Sentence<0> logOtherPython = "That package is not made for this Python.";
constexpr Sentence<1> setupPicksPython = "\"New environment\" in the wizard, or \"gpuready setup %1\", picks a Python that fits.";
constexpr Sentence<0> logNeedsAvx = "This build needs AVX instructions, which the processor lacks.";
constexpr Sentence<0> logPackageConflict = "Packages are installed together that do not belong together.";
constexpr Sentence<0> logNoGpuBuild = "That version has no GPU build for this system.";
constexpr Sentence<0> logCpuOnly = "The installed build is for the CPU only. No CUDA file can change that.";
constexpr Sentence<0> logCardTooOld = "Your card is too old for this build.";
constexpr Sentence<0> logCardTooNew = "This build has no code for your card, which is probably too new for it.";
constexpr Sentence<0> logOtherNumpy = "A package was built for another NumPy than the installed one.";
constexpr Sentence<0> logMsvcRuntime = "Microsoft's Visual C++ runtime is missing.";
constexpr Sentence<0> logOtherCudnn = "The framework loads another cuDNN than it was built for.";
constexpr Sentence<0> logToolMissing = "A part of CUDA's compiler, such as ptxas or libdevice, cannot be found.";
constexpr Sentence<0> logTwoOpenMps = "Two packages each bring their own OpenMP.";
constexpr Sentence<0> installNumpyWithPip = "Two copies of Intel's OpenMP met. Install NumPy with pip instead of conda.";
constexpr Sentence<0> logNoGpuVisible = "The framework sees no GPU, and the text does not say why.";
constexpr Sentence<0> logGpuCallFailed = "A call to the GPU failed, and the text does not say why.";
constexpr Sentence<0> closeGpuPrograms = "Close other programs that use the GPU, and try again.";
constexpr Sentence<0> logOutOfMemory = "The memory ran out. Nothing is wrong with your set-up.";
constexpr Sentence<0> useLessMemory = "Use smaller batches or fewer workers, and close other programs. For a paging file that is too small, enlarge it.";
constexpr Sentence<0> logHarmless = "These messages are harmless.";
constexpr Sentence<0> ignoreThem = "You can ignore them.";
constexpr Sentence<0> logUnrelated = "This is not a fault of the GPU set-up.";
constexpr Sentence<0> lookAtYourCode = "Look at your code, your data, or the package that the message names.";
constexpr Sentence<0> logUnknown = "gpuready does not know this message.";
constexpr Sentence<0> pasteWholeOutput = "Paste the whole output, or check that Python: a check does not need the message.";
constexpr Sentence<1> impliesCapability = "The card's compute capability is %1.";
constexpr Sentence<1> impliesMinCapability = "The build needs %1 or more.";
constexpr Sentence<1> impliesCuda = "That means CUDA %1.";
constexpr Sentence<1> impliesSuitableCuda = "A build for CUDA %1 would suit it.";
constexpr Sentence<1> impliesCudnn = "That means cuDNN %1.";
constexpr Sentence<1> impliesLoadedCudnn = "It loaded cuDNN %1.";
constexpr Sentence<1> impliesBuiltForCudnn = "It was built for cuDNN %1.";
constexpr Sentence<1> impliesDriverCuda = "The driver ends at CUDA %1.";
constexpr Sentence<1> impliesNumpy = "NumPy %1 is installed.";
constexpr Sentence<1> logTooLarge = "%1 is larger than 64 MB. Give only the end of the log.";
constexpr Sentence<1> logIsNoText = "%1 is not text in UTF-8, or in UTF-16 with a byte-order mark. For a screenshot, copy the message itself instead.";
constexpr Sentence<1> logIsEmpty = "%1 is empty.";
constexpr Sentence<0> charactersLost = "Some characters were lost, because the text is not in UTF-8.";
constexpr Sentence<0> pasteInstead = "Only the rest was read. For a closer answer, paste the message instead, or save it as UTF-8.";

} // namespace gpuready::say
