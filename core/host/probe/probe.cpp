// Asks NVIDIA's libraries and prints key=value lines. They may crash or hang, hence a process of its own.
#include "host/probe/probe.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace gpuready::probe {
namespace {

constexpr int noSuchFunction = -1;
enum NvmlError { NvmlVersionMismatch = 18 };
enum CudaError { CudaStubLibrary = 34, CudaNoDevice = 100 };
enum CudaAttribute { CapabilityMajor = 75, CapabilityMinor = 76 };

using Text = std::array<char, 256>;

void say(const char* key, const std::string& value)
{
    std::printf("%s=%s\n", key, value.c_str());
    std::fflush(stdout);
}

void sayCard(int major, int minor, const Text& name)
{
    say("card", (major > 0 ? std::to_string(major) + "." + std::to_string(minor) : "?") + " " + name.data());
}

template <typename... Arguments>
int call(void* library, const char* name, Arguments... arguments)
{
    auto* function = reinterpret_cast<int (*)(Arguments...)>(findSymbol(library, name));
    return function ? function(arguments...) : noSuchFunction;
}

/// Returns NVML's error, or 0 after reporting at least one card.
int askNvml()
{
    void* nvml = loadDriverLibrary(DriverLibrary::Nvml);
    if (const int error = nvml ? call(nvml, "nvmlInit_v2") : noSuchFunction)
        return error;
    unsigned count = 0;
    if (call(nvml, "nvmlDeviceGetCount_v2", &count) != 0 || count == 0)
        return noSuchFunction;

    for (unsigned i = 0; i < count; ++i) {
        void* device = nullptr;
        Text name{};
        int major = 0;
        int minor = 0;
        if (call(nvml, "nvmlDeviceGetHandleByIndex_v2", i, &device) != 0)
            continue;
        call(nvml, "nvmlDeviceGetName", device, name.data(), unsigned(name.size() - 1));
        call(nvml, "nvmlDeviceGetCudaComputeCapability", device, &major, &minor);
        sayCard(major, minor, name);
    }
    Text version{};
    int cuda = 0;
    call(nvml, "nvmlSystemGetDriverVersion", version.data(), unsigned(version.size() - 1));
    call(nvml, "nvmlSystemGetCudaDriverVersion_v2", &cuda);
    say("driver", version.data());
    say("cuda", std::to_string(cuda));
    return 0;
}

/// Returns the CUDA driver's error, or 0 after reporting at least one card.
int askCudaDriver()
{
    void* cuda = loadDriverLibrary(DriverLibrary::Cuda);
    if (const int error = cuda ? call(cuda, "cuInit", 0U) : CudaStubLibrary)
        return error;
    int count = 0;
    if (const int error = call(cuda, "cuDeviceGetCount", &count); error != 0 || count == 0)
        return error != 0 ? error : CudaNoDevice;

    for (int i = 0; i < count; ++i) {
        int device = 0;
        Text name{};
        int major = 0;
        int minor = 0;
        call(cuda, "cuDeviceGet", &device, i);
        call(cuda, "cuDeviceGetName", name.data(), int(name.size() - 1), device);
        call(cuda, "cuDeviceGetAttribute", &major, int(CapabilityMajor), device);
        call(cuda, "cuDeviceGetAttribute", &minor, int(CapabilityMinor), device);
        sayCard(major, minor, name);
    }
    int version = 0;
    call(cuda, "cuDriverGetVersion", &version);
    say("cuda", std::to_string(version));
    return 0;
}

/// NVML also answers where CUDA cannot start: without its kernel module, or behind a stub or an old libcuda.
void reportCudaStart()
{
    void* cuda = loadDriverLibrary(DriverLibrary::Cuda);
    // The loader model names a library that is absent.
    const int error = cuda ? call(cuda, "cuInit", 0U) : 0;
    if (error != 0)
        say("error", "cuInit: " + std::to_string(error));
    say("state", error == 0 ? "working" : "broken");
}

} // namespace

void reportDriver()
{
    const int nvmlError = askNvml();
    if (nvmlError == 0) {
        say("source", "nvml");
        reportCudaStart();
        return;
    }
    say("driver", installedDriverVersion());
    const int cudaError = askCudaDriver();
    if (cudaError == 0) {
        say("source", "cuda");
        say("state", "working");
        return;
    }

    say("source", "pci");
    const std::vector<Device> cards = cardsOnBus();
    for (const Device& card : cards)
        say("card", "? " + card.name);
    if (!cards.empty() && std::ranges::all_of(cards, &Device::isDisabled)) {
        say("state", "disabled");
    } else if (nvmlError == NvmlVersionMismatch) {
        say("error", "nvmlInit: 18 (driver/library version mismatch)");
        say("state", "broken");
    } else if (cudaError == CudaStubLibrary) {
        say("state", "missing");
    } else {
        say("error", "cuInit: " + std::to_string(cudaError));
        say("state", cudaError == CudaNoDevice ? "no-device" : "broken");
    }
}

void reportCudnn(void* library)
{
    for (const auto& [key, name] : {std::pair{"version", "cudnnGetVersion"}, {"cuda", "cudnnGetCudartVersion"}}) {
        if (auto* function = reinterpret_cast<std::size_t (*)()>(library ? findSymbol(library, name) : nullptr))
            say(key, std::to_string(function()));
    }
}

} // namespace gpuready::probe
