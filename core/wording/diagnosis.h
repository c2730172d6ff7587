#pragma once

#include "wording/sentence.h"

/// Verdicts, caveats, and what changed since it worked.
namespace gpuready::say {

constexpr Sentence<0> testToFindOut = "Test the GPU to find out.";
constexpr Sentence<1> cudaUnknown = "The files of %1 do not say which CUDA it needs.";
constexpr Sentence<1> cudnnVersionUnknown = "The version of the cuDNN that %1 loads is unknown.";
constexpr Sentence<1> onlyInCloud = "%1 is only in the cloud, so it was not checked.";
constexpr Sentence<0> keepOnDevice = "Right-click its folder, and choose \"Always keep on this device\".";
constexpr Sentence<0> searchCannotBeFollowed = "This environment changes the search for libraries in a way that cannot be followed.";
constexpr Sentence<1> needsActivation = "%1 finds its libraries only while its conda environment is activated.";
constexpr Sentence<0> activateFirst = "Run \"conda activate\" first, or choose the conda environment in your editor.";
constexpr Sentence<1> startsWithoutActivating = "\"%1\" starts this Python without activating it.";
constexpr Sentence<1> twoOpenMps = "%1 and another package each bring Intel's OpenMP. Used together, they stop with \"OMP: Error #15\".";
constexpr Sentence<0> separateOpenMps = "If that happens, install NumPy with pip instead of conda, or keep the two in separate environments.";
constexpr Sentence<2> packageIsNew = "%1 %2 is new.";
constexpr Sentence<1> isGone = "%1 is gone.";
constexpr Sentence<3> wentFromTo = "%1 went from %2 to %3.";
constexpr Sentence<2> driverWentFromTo = "The driver went from %1 to %2.";
constexpr Sentence<2> wasReplaced = "%1 was replaced. It was version %2.";
constexpr Sentence<2> noLongerOnPath = "%1 is no longer on %2.";
constexpr Sentence<3> newEntryHides = "A new %1 entry, %2, now hides your %3.";
constexpr Sentence<2> loadsInPlaceOf = "%1 now loads in place of %2.";
constexpr Sentence<1> workedOn = "It worked on %1.";
constexpr Sentence<0> verdictReady = "Ready";
constexpr Sentence<0> verdictUnknown = "Not sure";
constexpr Sentence<0> verdictFixable = "Can be repaired";
constexpr Sentence<0> verdictBlocked = "Needs your help";
constexpr Sentence<0> allInPlace = "Everything is in place for your GPU.";
constexpr Sentence<1> noFramework = "No Python with %1 or another GPU framework was found.";
constexpr Sentence<0> addYourPython = "If you have one, add its python program: \"Add a Python\" in the wizard, or --python.";
constexpr Sentence<2> sameGoesFor = "%1 The same goes for %2.";

} // namespace gpuready::say
