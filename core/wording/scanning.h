#pragma once

#include "wording/sentence.h"

/// The scan, and what is no Python.
namespace gpuready::say {

constexpr Sentence<0> commandPrompt = "Command Prompt";
constexpr Sentence<0> terminal = "Terminal";
constexpr Sentence<1> storePlaceholder = "%1 is not a Python, but a placeholder that opens the Microsoft Store.";
constexpr Sentence<2> pythonIsGone = "%1 leads to a Python that is gone: %2";
constexpr Sentence<2> pythonIsDamaged = "%1 is not a Python interpreter: the file is %2.";
constexpr Sentence<1> notAPython = "%1 is not a Python interpreter.";
constexpr Sentence<1> managerWithoutPython = "%1 is the Python install manager, which has no Python for it to start. Run: py install default";
constexpr Sentence<1> volumeIsAway = "%1 is not on this computer at the moment.";
constexpr Sentence<0> lookingForPythons = "Looking for Pythons";
constexpr Sentence<0> lookingForLibraries = "Looking for CUDA and cuDNN";
constexpr Sentence<0> askingDriver = "Asking the graphics driver";

} // namespace gpuready::say
