#pragma once

#include "wording/sentence.h"

/// Why one copy of a library wins.
namespace gpuready::say {

constexpr Sentence<1> noFolderHasIt = "No folder that is searched has a %1 that can load.";
constexpr Sentence<0> hookLoadsFirst = "gpuready's start-up hook loads this copy first, and a loaded library wins every later search.";
constexpr Sentence<1> loadedByPath = "%1 loads this very file, so no search takes place.";
constexpr Sentence<1> firstCopyWins = "The first copy in the search wins. Its folder is searched as: %1.";
constexpr Sentence<0> pathIsNotSearched = "This kind of load does not search PATH.";
constexpr Sentence<0> addedFoldersUnordered = "Windows does not promise an order among added folders, so another of them may win.";
constexpr Sentence<0> byHook = "start-up hook";
constexpr Sentence<0> byFramework = "named by the framework";
constexpr Sentence<0> byImporter = "beside the importing file";
constexpr Sentence<0> byProgramFolder = "Python's folder";
constexpr Sentence<0> byAddedFolder = "added DLL folder";
constexpr Sentence<0> bySystemFolder = "system folder";
constexpr Sentence<0> byActivation = "activated environment";
constexpr Sentence<0> bySystemPath = "system PATH";
constexpr Sentence<0> byUserPath = "your PATH";
constexpr Sentence<0> passedOver = "Passed over.";
constexpr Sentence<0> thisOneLoads = "This one loads.";
constexpr Sentence<0> hiddenByCopyAbove = "Hidden by the copy above.";
constexpr Sentence<0> notSearched = "Not searched.";
constexpr Sentence<1> labelledVersion = "Labelled as version %1.";
constexpr Sentence<1> versionIs = "Version %1.";
constexpr Sentence<0> versionUnreadable = "Its version cannot be read.";

} // namespace gpuready::say
