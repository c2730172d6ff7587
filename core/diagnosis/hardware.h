#pragma once

#include "diagnosis/subject.h"

namespace gpuready {

/// What is wrong with the card or the driver, whatever the framework.
std::optional<Finding> checkCardAndDriver(const Inventory& inventory);

/// Whether CUDA_VISIBLE_DEVICES, among these variables, hides every card.
std::optional<Finding> checkVisibleDevices(const Inventory& inventory, const QMap<QString, QString>& values);
/// The same for the variables of any newly started program.
std::optional<Finding> checkVisibleDevices(const Inventory& inventory);

/// Why this build cannot use this card and driver, whatever files are installed; or a note that it is untried.
std::optional<Finding> checkBuild(Subject subject);

/// For a processor without AVX.
QString avxAdvice();

} // namespace gpuready
