#pragma once

#include "wording/sentence.h"

/// What each step does.
namespace gpuready::say {

constexpr Sentence<1> from = "From: %1";
constexpr Sentence<1> to = "To: %1";
constexpr Sentence<1> fileNames = "Files: %1";
constexpr Sentence<1> replacesWithBackup = "Replaces %1, and keeps a backup.";
constexpr Sentence<0> willAskForAdministrator = "Windows will ask for administrator rights. If you refuse, you are offered another place.";
constexpr Sentence<1> copy = "Copy %1";
constexpr Sentence<1> makeEnvironment = "Make a new environment with %1";
constexpr Sentence<1> makingEnvironment = "Making a new environment with %1";
constexpr Sentence<1> yoursWasKept = "%1 is yours, and was kept.";
constexpr Sentence<1> moreOfYoursKept = "More files of yours were kept in %1";
constexpr Sentence<1> fetch = "Fetch %1";
constexpr Sentence<1> fetching = "Fetching %1";
constexpr Sentence<1> unpack = "Unpack %1";
constexpr Sentence<0> sizeUnknown = "size unknown";
constexpr Sentence<2> download = "Download %1 (%2)";
constexpr Sentence<0> noChecksum = "No checksum is known for this old file. It comes from NVIDIA over HTTPS, and its contents are checked.";
constexpr Sentence<1> removing = "Removing %1";
constexpr Sentence<1> backupDamaged = "The backup %1 is damaged.";
constexpr Sentence<1> backingUp = "Backing up %1";
constexpr Sentence<2> programWithProcess = "%1 (process %2)";
constexpr Sentence<0> anotherProgram = "another program";
constexpr Sentence<2> inUseBy = "%1 is in use by %2. Save your work and close it. A Python may belong to Jupyter or to your editor.";
constexpr Sentence<1> waiting = "Waiting: %1";
constexpr Sentence<1> removeHook = "Remove the old start-up hook from %1";
constexpr Sentence<1> addHook = "Add a start-up hook to %1";
constexpr Sentence<2> hookLoads = "It loads %1 from %2";
constexpr Sentence<0> hookHidesUserSite = "It turns your per-user packages off in this environment. None is removed.";
constexpr Sentence<0> addKernel = "Add a Jupyter kernel";
constexpr Sentence<1> writeKit = "Write the kit into %1";
constexpr Sentence<1> addLink = "Add the link %1";
constexpr Sentence<2> installIn = "Install %1 in %2";
constexpr Sentence<0> packagesAreBackedUp = "The packages that it replaces are backed up, so that undo needs no network.";
constexpr Sentence<1> packagesReadOnly = "You cannot write into %1, so its packages were left alone. Use an environment of your own.";
constexpr Sentence<0> askingInstaller = "Asking the installer what it would change";
constexpr Sentence<1> nameIndexIn = "Name the index in %1";
constexpr Sentence<1> updateProjectByHand = "Afterwards, update %1 yourself";
constexpr Sentence<0> uvWouldTakeItBack = "Otherwise \"uv run\" and \"uv sync\" put the old build back.";
constexpr Sentence<1> installing = "Installing %1";
constexpr Sentence<1> takeBackUnfinished = "Take back repair %1, which was left unfinished";
constexpr Sentence<1> changedSinceAndKept = "%1 was changed after the repair. Those changes were kept.";
constexpr Sentence<1> earlierFileIsAt = "The file from before the repair is at %1";

} // namespace gpuready::say
