#pragma once

#include <QStringList>

namespace gpuready {

/// What was meant by a PATH entry that has quotes, stray spaces, a full-width semicolon, or a DLL's name
/// at its end. A sound entry comes back as it is.
QStringList mendPathEntry(const QString& entry);

/// Whether the path alone shows a CUDA or cuDNN folder. Strict, since such entries may be dropped when dead:
/// C:\courses\cuda\scripts is not one.
bool isCudaFolderName(const QString& path);

} // namespace gpuready
