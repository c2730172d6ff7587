#pragma once

#include "wording/sentence.h"

/// Packages that do not fit, and their installers.
namespace gpuready::say {

constexpr Sentence<1> twinPackages = "%1 are installed together, and overwrite each other's files.";
constexpr Sentence<2> cpuOnlyAddOn = "%1 is the CPU-only build, although %2 has CUDA.";
constexpr Sentence<0> addOnMayStay = "Little of it runs on the GPU, so you can leave it.";
constexpr Sentence<2> addOnMismatch = "%1 does not belong to %2.";
constexpr Sentence<1> builtForVersion = "It was built for version %1.";
constexpr Sentence<2> builtForOtherCuda = "It was built for CUDA %1, not %2.";
constexpr Sentence<0> pythonIs32Bit = "This Python is 32-bit, and no framework is made for that.";
constexpr Sentence<0> install64BitPython = "Install a 64-bit Python from https://www.python.org/downloads and use that.";
constexpr Sentence<3> builtForOtherPython = "This %1 was built for Python %2, but runs in Python %3.";
constexpr Sentence<1> needsAvx = "%1 needs AVX instructions, which this processor lacks.";
constexpr Sentence<2> builtForNumpy1 = "%1 was built for NumPy 1, but NumPy %2 is installed.";
constexpr Sentence<0> turnUserSiteOff = "Run \"conda env config vars set PYTHONNOUSERSITE=1\", activate the environment again, and install what it then lacks.";
constexpr Sentence<0> repairHidesUserSite = "The repair turns the per-user packages off for this environment.";
constexpr Sentence<2> userSiteLeaks = "This conda environment takes %1 from your per-user packages, which every Python %2 shares.";
constexpr Sentence<3> ownCopyIsIn = "Its own %1 %2 is in %3";
constexpr Sentence<2> toolMissing = "%1 cannot find %2, with which it compiles code for the GPU.";
constexpr Sentence<2> optionalToolMissing = "%1 cannot find %2. Operations that it compiles for the GPU as it runs may fail.";
constexpr Sentence<2> undoRemovesDependency = "You have installed %1 since. It needs %2, which undo removes.";
constexpr Sentence<2> undoBreaksDependent = "You have installed %1 since. It does not work with %2, which undo puts back.";
constexpr Sentence<2> pathsTooLong = "Below %1 the packages' paths would be %2 characters too long for Windows. Use an environment with a shorter path (\"Storage\" in the wizard, or \"gpuready cache move DIR\", says where new ones go), or have an administrator enable long paths.";
constexpr Sentence<2> packageBecomes = "%1 becomes %2";
constexpr Sentence<1> packageComes = "New: %1";
constexpr Sentence<1> packageLeaves = "Removed: %1";
constexpr Sentence<2> morePackagesCome = "Also new (%1): %2";
constexpr Sentence<1> builtFromSource = "Built from source once you agree, and may need more packages: %1";
constexpr Sentence<3> changeBreaks = "%1 may stop working: it needs %2, and gets %3.";
constexpr Sentence<1> unresolved = "This is unresolved, so other packages may change too: %1";
constexpr Sentence<0> youAreOffline = "no index is asked offline.";
constexpr Sentence<0> noIndexAnswers = "no index answers.";
constexpr Sentence<0> noPipYet = "pip can be asked only once the environment exists.";
constexpr Sentence<0> pipGaveNoAnswer = "pip gave no answer. One older than 20.3 cannot.";
constexpr Sentence<1> serverHasNoRanges = "the server gives no part of %1 without all of it.";
constexpr Sentence<2> neededBy = "%1 (needed by %2)";
constexpr Sentence<2> noIndexHas = "No index has %1 for Python %2";
constexpr Sentence<1> excludeEachOther = "These cannot be installed together: %1";
constexpr Sentence<1> condaCannotInstall = "conda finds no way to install %1";
constexpr Sentence<2> refusedWithWay = "%1; the nearest set that works is %2.";
constexpr Sentence<1> refusedWithoutWay = "%1, and no set near it works.";
constexpr Sentence<1> commandFailed = "This command failed: %1";
constexpr Sentence<1> wheelWithoutCuda = "%1 is a build without CUDA, so nothing was uninstalled.";
constexpr Sentence<1> condaChangesNothing = "conda finds nothing to change for %1.";
constexpr Sentence<1> installedWithoutCuda = "What was installed in %1 is not a build with CUDA, so it was taken back.";

} // namespace gpuready::say
