#pragma once

#include "wording/sentence.h"

/// Why a plan is as it is, or cannot be made.
namespace gpuready::say {

constexpr Sentence<1> variablesCannotHelp = "Changing %1 alone cannot repair it.";
constexpr Sentence<1> wouldNotLoadThere = "A fitting %1 in that place would not be the one that loads.";
constexpr Sentence<1> hookCannotSupply = "A start-up hook cannot supply the name %1.";
constexpr Sentence<1> noFittingFile = "No fitting %1 was found on this computer or among the downloads on offer. Add a folder or an archive that has it.";
constexpr Sentence<0> noFolderForHook = "This Python has no folder in which a start-up hook could be written.";
constexpr Sentence<2> folderNameUnfit = "The name of the folder %1 cannot stand in %2.";
constexpr Sentence<1> noSuchToolkit = "No CUDA %1 toolkit is installed.";
constexpr Sentence<1> onlyAdministratorWrites = "Only an administrator can write into %1.";
constexpr Sentence<2> pathWouldNotHelp = "The files are in %1. That folder on %2 would not help for long, or not at all. The full repair uses them, and downloads nothing for them.";
constexpr Sentence<2> downloadByHand = "For CUDA %1 it has to be downloaded by hand. An archive that you save in Downloads is picked up: %2";
constexpr Sentence<0> noOtherVersionFits = "No other version of it fits the libraries that you have, or changing packages is not allowed.";
constexpr Sentence<0> wouldBreakAnother = "Putting the files there would break another Python.";
constexpr Sentence<1> lineLeftOut = "This line names no package, and is left out: %1";
constexpr Sentence<1> nameTheFramework = "Name the framework to set up: %1.";
constexpr Sentence<3> noBuildOfVersion = "No GPU build of %1 %2 is known to run on this card, driver and system; the nearest that does is %3.";
constexpr Sentence<3> noSuchRelease = "%1 %2 is no release that gpuready knows (\"gpuready refresh\" learns new ones); the nearest that runs here is %3.";
constexpr Sentence<2> addOnLeftOut = "%1 has no build for CUDA %2 of this version, and is left out.";
constexpr Sentence<1> pinReplaced = "The pin %1 is replaced.";
constexpr Sentence<3> noSuchPython = "%1 needs Python %2 to %3, and this computer has none. Install Miniforge from https://conda-forge.org/download and try again: it can fetch any Python. Or install one from https://www.python.org/downloads";
constexpr Sentence<1> namesNoPackage = "%1 names no package. Give a requirements.txt or an environment.yml.";

} // namespace gpuready::say
