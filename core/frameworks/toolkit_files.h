#pragma once

#include "frameworks/packages.h"

namespace gpuready {

/// Sets the tool's path to the first of its searched folders that has it. Relative folders are dropped.
Tool locate(Tool tool, const Installation& installation);

/// The folder that XLA_FLAGS names as the toolkit's root, or an empty string.
QString rootInXlaFlags(const Installation& installation);
/// The roots in which today's XLA, the compiler of TensorFlow and JAX, looks for the toolkit.
QStringList xlaRoots(const PythonPackage& package);

Tool findAssembler(const Installation& installation, const QStringList& roots);
/// Also notes a root that has libdevice although it is not among `roots`.
Tool findDeviceLibrary(const PythonPackage& package, const QStringList& roots);

} // namespace gpuready
