#pragma once

#include "base/version.h"

namespace gpuready {

struct Card {
    QString name;
    /// Null when only the PCI bus told of the card.
    Version capability;
};

struct GpuInfo {
    enum class Driver { Working, Missing, Broken, NoDevice, NotAsked, Disabled };

    QList<Card> cards;
    Driver driver = Driver::Missing;
    /// As NVIDIA spells it. Empty when the driver did not say.
    QString driverVersion;
    /// The newest CUDA that the driver supports; not an installed toolkit.
    Version driverCuda;
    /// What a broken driver answered.
    QString driverError;
    /// "nvml", "cuda", "pci" or "assumed"
    QString source;
};

} // namespace gpuready
