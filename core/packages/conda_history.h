#pragma once

#include "host/host.h"

namespace gpuready {

/// conda keeps what it was asked for in this file, and its next command would install that again.
QString condaHistoryPath(Platform platform, const QString& prefix);

/// Takes out the entries that a repair's commands added after the file had the facts `before`. Safe to repeat.
Status forgetOurInstall(Host& host, const QString& prefix, const FileFacts& before);

} // namespace gpuready
