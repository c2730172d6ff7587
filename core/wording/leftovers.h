#pragma once

#include "wording/sentence.h"

/// Earlier repairs that no longer fit.
namespace gpuready::say {

constexpr Sentence<2> wouldLoadInPlaceOf = "%1 would load in place of %2.";
constexpr Sentence<1> hookForOtherVersion = "An earlier repair still loads libraries for another version into %1.";
constexpr Sentence<1> hookForOtherPlace = "%1 was written for an environment in another place.";
constexpr Sentence<1> hookForRemovedVersion = "%1 was written for a version that is no longer installed.";
constexpr Sentence<0> hookNoLongerFits = "An earlier repair left a start-up hook that no longer fits this environment.";
constexpr Sentence<3> hookReachesNeighbour = "In a program that imports %1 first, the repair for it hands %2 another %3 than its own.";
constexpr Sentence<0> keepFrameworksApart = "Each works alone. To use both, keep them in separate programs or notebooks.";
constexpr Sentence<1> entrySuppliesWrongFiles = "A folder that an earlier repair put on %1 now supplies the wrong files.";
constexpr Sentence<1> entryNoLongerNeeded = "A folder that an earlier repair put on %1 is no longer needed.";

} // namespace gpuready::say
