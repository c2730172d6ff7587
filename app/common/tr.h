#pragma once

#include <QCoreApplication>

namespace gpuready {

/// For the fronts' own labels. It is the translation context of core/wording too.
/// Fill several placeholders with one arg(a, b) call:
/// a chain would take a "%1" inside a user's path for a placeholder.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(gpuready::Tr)
};

} // namespace gpuready
