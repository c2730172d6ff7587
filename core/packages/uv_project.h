#pragma once

#include "packages/orders.h"

#include <optional>

namespace gpuready {

/// A pyproject.toml in which uv takes the build's packages from `index`. All that it had stays, byte for byte.
/// Nothing when that takes more than added lines: the project does not ask for the framework itself, excludes this
/// version, or has a source for it.
std::optional<QByteArray> withIndexNamed(const QByteArray& project, const WheelSet& build, const QString& index);

/// What does the same by hand.
QStringList uvAddCommand(const WheelSet& build, const QString& index);

} // namespace gpuready
