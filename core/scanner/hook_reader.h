#pragma once

#include "host/host.h"
#include "inventory/program.h"

namespace gpuready {

/// Reads our .pth files as this Python runs them, into `program.hook`. `ownSite` is the environment's own
/// site-packages and `userSite` the user's; either may be empty. A hook that hides the user's packages takes them
/// out of `program`.
void readHook(Host& host, const QString& ownSite, const QString& userSite, Program& program);

} // namespace gpuready
