#pragma once

#include <QCoreApplication>

namespace gpuready {

/// The one translation context. Fill several placeholders with one arg(a, b) call:
/// a chain would take a "%1" inside a user's path for a placeholder.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(gpuready::Tr)
};

} // namespace gpuready
