#pragma once

#include "wording/sentence.h"

/// PATH and the other variables.
namespace gpuready::say {

constexpr Sentence<0> removeVariable = "Remove the variable.";
constexpr Sentence<0> fixPathCorrects = "\"Fix my PATH\" corrects it.";
constexpr Sentence<0> badCudaPath = "The variable CUDA_PATH does not name a CUDA toolkit's folder.";
constexpr Sentence<0> pathMistyped = "A CUDA entry on PATH is mistyped, so Windows ignores it.";
constexpr Sentence<2> isAndShouldBe = "It is [%1], and should be [%2].";
constexpr Sentence<1> openProgramsAreStale = "Programs that were open before %1 changed still have the old one.";
constexpr Sentence<0> reopenAll = "Close all terminals, editors and Jupyter servers, and open them again.";
constexpr Sentence<1> reopenThese = "Close all windows of these programs, then open them again: %1.";
constexpr Sentence<1> folderUnreadable = "The folder %1 is searched, but cannot be read.";
constexpr Sentence<1> networkDriveIsDead = "Its network drive does not answer, which slows every program down. Connect it, or take it off %1.";
constexpr Sentence<0> lookAtPermissions = "Libraries in it were not checked. Look at its permissions.";
constexpr Sentence<0> notSet = "(not set)";
constexpr Sentence<1> addEntry = "Add: %1";
constexpr Sentence<1> dropEntry = "Drop: %1";
constexpr Sentence<1> dropDuplicate = "Drop a duplicate of: %1";
constexpr Sentence<1> moveEntryForward = "Move forward: %1";
constexpr Sentence<1> beforeAndAfter = "%1 before and after";
constexpr Sentence<0> before = "Before:";
constexpr Sentence<0> after = "After:";
constexpr Sentence<1> removeYourVariable = "Remove your variable %1";
constexpr Sentence<1> itWas = "It was: %1";
constexpr Sentence<1> setYourVariable = "Set your variable %1";
constexpr Sentence<0> shellLineMakesItLast = "One line in each of your shell's start-up files makes this last.";
constexpr Sentence<0> pathIsVeryLong = "This PATH is very long. Some programs read only its start, which is where new entries go.";
constexpr Sentence<1> changeYourVariable = "Change your %1";
constexpr Sentence<1> variableIsNoText = "Your variable %1 is not stored as text, so it is left alone.";
constexpr Sentence<1> variableTooLong = "Your variable %1 would be longer than the system allows.";

} // namespace gpuready::say
