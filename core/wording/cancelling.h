#pragma once

#include "wording/sentence.h"

/// The end of work that the user stopped.
namespace gpuready::say {

constexpr Sentence<0> cancelled = "Cancelled.";

} // namespace gpuready::say
