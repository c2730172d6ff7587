#pragma once

#include <string>
#include <vector>

/// What the probe needs of the system. It links no Qt, so that it starts in a millisecond.
namespace gpuready::probe {

enum class DriverLibrary { Nvml, Cuda };

void* loadDriverLibrary(DriverLibrary library);
void* findSymbol(void* library, const char* name);

struct Device {
    std::string name;
    /// Switched off in Device Manager.
    bool isDisabled = false;
};

/// The NVIDIA display devices on the PCI bus.
std::vector<Device> cardsOnBus();
/// As NVIDIA spells it, or empty.
std::string installedDriverVersion();

void reportDriver();
void reportCudnn(void* library);

} // namespace gpuready::probe
