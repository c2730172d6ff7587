#pragma once

#include "catalog/catalog.h"
#include "diagnosis/finding.h"
#include "inventory/inventory.h"

namespace gpuready {

/// One framework in one program on one machine.
struct Subject {
    const Inventory& machine;
    const Catalog& catalog;
    const Program& program;
    const Framework& framework;

    Platform platform() const { return machine.platform; }
    FrameworkFacts facts() const { return catalog.framework(framework.name); }
};

} // namespace gpuready
