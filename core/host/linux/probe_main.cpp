#include "host/probe/probe.h"

#include <dlfcn.h>

#include <filesystem>
#include <fstream>

namespace gpuready::probe {
namespace {

std::string firstLine(const std::filesystem::path& path)
{
    std::string line;
    std::getline(std::ifstream(path), line);
    return line;
}

} // namespace

void* loadDriverLibrary(DriverLibrary library)
{
    return dlopen(library == DriverLibrary::Nvml ? "libnvidia-ml.so.1" : "libcuda.so.1", RTLD_LAZY);
}

void* findSymbol(void* library, const char* name)
{
    return dlsym(library, name);
}

std::vector<Device> cardsOnBus()
{
    std::vector<Device> cards;
    std::error_code error;
    for (const auto& device : std::filesystem::directory_iterator("/sys/bus/pci/devices", error)) {
        // Class 03 covers both VGA controllers and the "3D controllers" of laptops.
        if (firstLine(device.path() / "vendor") == "0x10de" && firstLine(device.path() / "class").starts_with("0x03"))
            cards.push_back({"NVIDIA " + firstLine(device.path() / "device")});
    }
    return cards;
}

std::string installedDriverVersion()
{
    return firstLine("/sys/module/nvidia/version");
}

} // namespace gpuready::probe

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 1 && arguments[0] == "driver")
        gpuready::probe::reportDriver();
    else if (arguments.size() == 2 && arguments[0] == "cudnn")
        gpuready::probe::reportCudnn(dlopen(arguments[1].c_str(), RTLD_LAZY));
    else
        return 2;
    return 0;
}
