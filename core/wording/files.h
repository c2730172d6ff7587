#pragma once

#include "wording/sentence.h"

/// What can go wrong with a file, a folder or a child program.
namespace gpuready::say {

constexpr Sentence<2> largerThan = "%1 is larger than %2.";
constexpr Sentence<1> damagedOrNewer = "%1 is damaged, or was written by a newer gpuready.";
constexpr Sentence<1> writing = "Writing %1";
constexpr Sentence<2> atLine = "line %1: %2";
constexpr Sentence<0> damageUnreadable = "unreadable";
constexpr Sentence<0> damageEmpty = "empty";
constexpr Sentence<0> damageCutShort = "cut short";
constexpr Sentence<0> damageWebPage = "a saved web page";
constexpr Sentence<0> damageLfsPointer = "a Git LFS pointer";
constexpr Sentence<0> damageNoBinary = "not a program or library";
constexpr Sentence<2> cannotRead = "Cannot read %1: %2";
constexpr Sentence<1> vanished = "%1 vanished after it was written. An antivirus program may have removed it.";
constexpr Sentence<3> needsSpace = "%1 needs %2 of free space, but its drive has only %3.";
constexpr Sentence<0> toolkitNeedsRoot = "Writing into this CUDA toolkit needs root.";
constexpr Sentence<1> editedOrNewer = "%1 was edited, or written by a newer gpuready.";
constexpr Sentence<2> cannotWrite = "Cannot write %1: %2";
constexpr Sentence<2> cannotRemove = "Cannot remove %1: %2";
constexpr Sentence<1> doesNotExist = "%1 does not exist.";
constexpr Sentence<1> notAnOrdinaryFile = "%1 is not an ordinary file.";
constexpr Sentence<0> anotherIsRunning = "Another gpuready is changing this machine. Wait for it to finish.";
constexpr Sentence<2> cannotStart = "Cannot start %1: %2";
constexpr Sentence<0> driverCrashed = "The driver crashed when it was asked.";
constexpr Sentence<0> driverGaveNoAnswer = "The driver gave no answer in time.";
constexpr Sentence<1> changedAfterCheck = "%1 changed after it was checked.";
constexpr Sentence<1> closePython = "%1 If Python or Jupyter is running, close it and try again.";
constexpr Sentence<2> cannotUseRegistry = "Cannot use the registry key %1: %2";
constexpr Sentence<1> reportIsNewer = "%1 was written by a newer gpuready. Update gpuready to open it.";
constexpr Sentence<1> notAReport = "%1 is not a gpuready report, or is cut short.";
constexpr Sentence<1> notOnFixedDrive = "%1 is not a folder on a fixed drive of this computer.";
constexpr Sentence<1> fileNotFolder = "%1 is a file, not a folder.";
constexpr Sentence<2> cannotBeUsed = "%1 cannot be used: %2";
constexpr Sentence<1> existsAndIsNoReport = "%1 exists and is not a report. Choose another name.";
constexpr Sentence<1> holdsNoReport = "%1 holds no report.";
constexpr Sentence<1> folderNotWritable = "%1 is not a folder that you can write.";
constexpr Sentence<1> driveComesAndGoes = "%1 is not on a fixed drive. Your libraries would come and go with it.";

} // namespace gpuready::say
