#pragma once

#include "wording/sentence.h"

/// A library that is missing or does not fit.
namespace gpuready::say {

constexpr Sentence<4> otherCudnn = "%1 is cuDNN %2, but %3 needs %4.";
constexpr Sentence<4> cudnnForOtherCuda = "%1 was built for CUDA %2, but %3 uses CUDA %4.";
constexpr Sentence<3> cudnnDroppedCard = "%1 is cuDNN %2, which no longer supports your %3.";
constexpr Sentence<4> versionTooOld = "%1 is version %2, but %3 needs %4 or later.";
constexpr Sentence<3> lacksFunction = "%1 does not have %2, which %3 needs.";
constexpr Sentence<2> fileIs = "%1 is %2.";
constexpr Sentence<3> otherArchitecture = "%1 is made for %2, but this Python is made for %3.";
constexpr Sentence<2> notThatLibrary = "%1 is not %2 at all.";
constexpr Sentence<2> isReallyRenamed = "%1 is really %2, renamed.";
constexpr Sentence<3> linkLeadsElsewhere = "%1 leads to %2, but %3 is needed.";
constexpr Sentence<2> cudnnOrLater = "cuDNN %1 or a later %2.x";
constexpr Sentence<4> mixedCudnns = "%1 belongs to cuDNN %2, but %3 to cuDNN %4.";
constexpr Sentence<0> installMsvcRuntime = "Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe";
constexpr Sentence<1> replaceMsvcRuntime = "Move the old copy out of %1, and install the runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe";
constexpr Sentence<0> testAndLeave = "Test the GPU: if that works, you can leave the file as it is.";
constexpr Sentence<0> testOptionalFile = "Test the GPU: if the convolution runs, most programs do not need this file.";
constexpr Sentence<0> updateLibstdcxx = "Update the C++ library: with conda, libstdcxx-ng. Or take the old copy's folder off LD_LIBRARY_PATH.";
constexpr Sentence<1> reinstallItsPackage = "This file comes with %1 or a package that it needs. Reinstall it in this environment.";
constexpr Sentence<1> haveItButPathCannotHelp = "You already have it, so nothing needs downloading. Changing %1 is not enough: the repair puts it in place.";
constexpr Sentence<0> haveItAlready = "You already have it, so nothing needs downloading.";
constexpr Sentence<0> repairReplaces = "The repair makes a fitting copy the one that loads, and keeps a backup of any file it replaces.";
constexpr Sentence<0> repairLinksDriver = "The driver is in order. The repair adds a link with this name to it.";
constexpr Sentence<0> archiveInDownloads = "There is a cuDNN archive in Downloads. If it fits, the repair uses it.";
constexpr Sentence<0> repairDownloads = "The repair downloads the matching files, or copies them from a folder or archive that you have.";
constexpr Sentence<2> libraryWithFile = "%1 (%2)";
constexpr Sentence<2> driverFileMissing = "%1 cannot find the graphics driver's %2.";
constexpr Sentence<2> msvcRuntimeTooOld = "%1 needs a newer Visual C++ runtime (%2).";
constexpr Sentence<2> msvcRuntimeMissing = "%1 needs Microsoft's Visual C++ runtime (%2).";
constexpr Sentence<2> libraryInDownloads = "%1 cannot find %2: it is still in Downloads or a temporary folder.";
constexpr Sentence<2> libraryNotSearched = "%1 cannot find %2: it is on this computer, but in a folder that is not searched.";
constexpr Sentence<2> libraryShadowed = "%1 loads a bad copy of %2, which hides your good one.";
constexpr Sentence<3> cudnnMismatch = "%1 needs %2 for CUDA %3, but finds a different one.";
constexpr Sentence<2> libraryVersionMismatch = "%1 finds the wrong version of %2.";
constexpr Sentence<2> renamedButWorks = "The %1 that %2 finds is another file, renamed. This one is known to work.";
constexpr Sentence<2> libraryLacksFunction = "The %1 that %2 finds lacks a function: it belongs to another version.";
constexpr Sentence<2> renamedAndUnfit = "The %1 that %2 finds is another file, renamed. That does not make it fit.";
constexpr Sentence<2> libraryDamaged = "The %1 that %2 finds is damaged.";
constexpr Sentence<2> libraryForOtherComputer = "The %1 that %2 finds is made for another kind of computer.";
constexpr Sentence<2> optionalLibraryMissing = "%1 may need %2, which cannot be found.";
constexpr Sentence<2> libraryMissing = "%1 cannot find %2.";
constexpr Sentence<2> neededAtImport = "%1 needs %2, so the import fails.";
constexpr Sentence<2> neededForGpu = "%1 loads %2 to use the GPU.";
constexpr Sentence<1> fittingCopyAt = "A fitting copy is at %1";
constexpr Sentence<2> missesByOneLevel = "%1 has %2, which misses that folder by one level.";
constexpr Sentence<0> storePythonIgnoresPath = "Python from the Microsoft Store does not search PATH.";
constexpr Sentence<1> searched = "Searched: %1";

} // namespace gpuready::say
