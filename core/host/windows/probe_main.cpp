#include "host/probe/probe.h"

#include <windows.h>

#include <cfgmgr32.h>
#include <setupapi.h>

#include <array>
#include <cstdio>

namespace gpuready::probe {
namespace {

std::wstring expand(const wchar_t* text)
{
    std::array<wchar_t, MAX_PATH> buffer{};
    ExpandEnvironmentStringsW(text, buffer.data(), DWORD(buffer.size()));
    return buffer.data();
}

std::string deviceProperty(HDEVINFO devices, SP_DEVINFO_DATA& device, DWORD property)
{
    std::array<wchar_t, 2048> wide{};
    DWORD size = 0;
    if (!SetupDiGetDeviceRegistryPropertyW(devices, &device, property, nullptr, reinterpret_cast<BYTE*>(wide.data()),
                                           sizeof(wide), &size))
        return {};
    std::string text(size_t(size) * 2, '\0');
    text.resize(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), int(size / 2), text.data(), int(text.size()), nullptr, nullptr));
    return text;
}

} // namespace

void* loadDriverLibrary(DriverLibrary library)
{
    if (library == DriverLibrary::Cuda)
        return LoadLibraryExW(L"nvcuda.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (HMODULE nvml = LoadLibraryExW(L"nvml.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32))
        return nvml;
    const std::wstring olderPlace = expand(L"%ProgramFiles%\\NVIDIA Corporation\\NVSMI\\nvml.dll");
    return LoadLibraryExW(olderPlace.c_str(), nullptr, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
}

void* findSymbol(void* library, const char* name)
{
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

std::vector<Device> cardsOnBus()
{
    std::vector<Device> cards;
    // All classes: a card without a driver has none.
    HDEVINFO devices = SetupDiGetClassDevsW(nullptr, L"PCI", nullptr, DIGCF_ALLCLASSES | DIGCF_PRESENT);
    SP_DEVINFO_DATA device{.cbSize = sizeof(SP_DEVINFO_DATA)};
    for (DWORD i = 0; SetupDiEnumDeviceInfo(devices, i, &device); ++i) {
        const std::string ids = deviceProperty(devices, device, SPDRP_HARDWAREID);
        if (ids.find("VEN_10DE") == std::string::npos || ids.find("CC_03") == std::string::npos)
            continue;
        const std::string description = deviceProperty(devices, device, SPDRP_DEVICEDESC);
        ULONG status = 0;
        ULONG problem = 0;
        const bool isDisabled = CM_Get_DevNode_Status(&status, &problem, device.DevInst, 0) == CR_SUCCESS &&
                                (problem == CM_PROB_DISABLED || problem == CM_PROB_HARDWARE_DISABLED);
        cards.push_back(
            {description.starts_with("NVIDIA") ? description.substr(0, description.find('\0')) : "NVIDIA", isDisabled});
    }
    SetupDiDestroyDeviceInfoList(devices);
    return cards;
}

std::string installedDriverVersion()
{
    const std::wstring path = expand(L"%SystemRoot%\\System32\\nvcuda.dll");
    std::vector<char> resource(GetFileVersionInfoSizeW(path.c_str(), nullptr));
    VS_FIXEDFILEINFO* info = nullptr;
    UINT size = 0;
    if (resource.empty() || !GetFileVersionInfoW(path.c_str(), 0, DWORD(resource.size()), resource.data()) ||
        !VerQueryValueW(resource.data(), L"\\", reinterpret_cast<void**>(&info), &size))
        return {};
    // File version 32.0.15.6094 is driver 560.94.
    const unsigned number = HIWORD(info->dwFileVersionLS) % 10U * 10000U + LOWORD(info->dwFileVersionLS);
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "%u.%02u", number / 100, number % 100);
    return text.data();
}

} // namespace gpuready::probe

int wmain(int argc, wchar_t** argv)
{
    // A damaged DLL must fail, not open a message box that nobody sees.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    const std::vector<std::wstring> arguments(argv + 1, argv + argc);
    if (arguments.size() == 1 && arguments[0] == L"driver")
        gpuready::probe::reportDriver();
    else if (arguments.size() == 2 && arguments[0] == L"cudnn")
        gpuready::probe::reportCudnn(LoadLibraryExW(arguments[1].c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH));
    else
        return 2;
    return 0;
}
