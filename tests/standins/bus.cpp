// The probe on a machine without a driver, whose cards are named by the arguments: "enabled" or "disabled".

#include "host/probe/probe.h"

namespace gpuready::probe {
namespace {

std::vector<Device> cards;

} // namespace

void* loadDriverLibrary(DriverLibrary /*library*/)
{
    return nullptr;
}

void* findSymbol(void* /*library*/, const char* /*name*/)
{
    return nullptr;
}

std::vector<Device> cardsOnBus()
{
    return cards;
}

std::string installedDriverVersion()
{
    return {};
}

} // namespace gpuready::probe

int main(int argc, char** argv)
{
    for (const std::string& state : std::vector<std::string>(argv + 1, argv + argc))
        gpuready::probe::cards.push_back({"NVIDIA", state == "disabled"});
    gpuready::probe::reportDriver();
    return 0;
}
