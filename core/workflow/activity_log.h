#pragma once

#include "workflow/workspace.h"

namespace gpuready {

/// What the wizard did, in logs/wizard.log. A log that cannot be written stops nothing.
void appendToLog(const Workspace& workspace, const QString& text);

} // namespace gpuready
