#pragma once

#include "catalog/catalog.h"
#include "diagnosis/fitness.h"

namespace gpuready {

/// What is wrong with the card or the driver, whatever the framework.
std::optional<Finding> checkCardAndDriver(const Inventory& inventory);

/// Whether CUDA_VISIBLE_DEVICES hides every card.
std::optional<Finding> checkVisibleDevices(const Inventory& inventory);

/// Why this build cannot use this card and driver, whatever files are installed.
std::optional<Finding> checkBuild(const Inventory& inventory, const Catalog& catalog, Subject subject);

} // namespace gpuready
