#pragma once

#include "wording/sentence.h"

/// The helper with administrator rights.
namespace gpuready::say {

constexpr Sentence<0> foreignToolkit = "This CUDA toolkit was not put here by NVIDIA's installer, so it is not changed with administrator rights.";
constexpr Sentence<1> notAToolkitFile = "%1 is not a CUDA or cuDNN file, so it is not written with administrator rights.";
constexpr Sentence<1> wayLeadsThroughLink = "The way to %1 leads through a link, so it is not written with administrator rights.";
constexpr Sentence<2> administratorCannotRead = "The administrator's account cannot read the new %1: %2";
constexpr Sentence<0> helperCannotRead = "The helper with administrator rights could not read its instructions.";
constexpr Sentence<0> elevationRefused = "Administrator rights were refused.";

} // namespace gpuready::say
