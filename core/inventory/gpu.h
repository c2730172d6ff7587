#pragma once

#include "base/stored.h"
#include "base/version.h"

namespace gpuready {

struct Card {
    QString name;
    /// Null when only the PCI bus told of the card.
    Version capability;

    STORED_FIELDS(name, capability)
};

struct GpuInfo {
    enum class Driver { Working, Missing, Broken, NoDevice, NotAsked, Disabled };
    enum class Source { None, Nvml, Cuda, Pci, Assumed };

    QList<Card> cards;
    Driver driver = Driver::Missing;
    /// As NVIDIA spells it. Empty when the driver did not say.
    QString driverVersion;
    /// The newest CUDA that the driver supports; not an installed toolkit.
    Version driverCuda;
    /// What a broken driver answered.
    QString driverError;
    Source source = Source::None;

    STORED_FIELDS(cards, driver, driverVersion, driverCuda, driverError, source)
};

template <>
inline constexpr std::array spellings<GpuInfo::Source>{"", "nvml", "cuda", "pci", "assumed"};

template <>
inline constexpr std::array spellings<GpuInfo::Driver>{"working",   "missing",   "broken",
                                                       "no-device", "not-asked", "disabled"};

} // namespace gpuready
