#pragma once

#include "host/host.h"

namespace gpuready {

/// Writes the request (elevated/request.h), raises the UAC prompt, and waits for the helper.
Status runElevatedHelper(const QString& helper, const Version& toolkit, const QList<ToolkitChange>& changes);

} // namespace gpuready
