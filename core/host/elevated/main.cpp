// The only code that runs as administrator. It is linked statically and imports only DLLs that Windows
// always takes from System32, because it is installed in a folder that the user can write.
#include "host/elevated/toolkit_writer.h"
#include "host/windows/cng_hash.h"

#include <array>

namespace gpuready::elevated {
namespace {

/// Only HKLM is asked: the user controls the process's variables and HKCU.
std::wstring machineSetting(const std::wstring& key, const std::wstring& name)
{
    std::array<wchar_t, 1024> value{};
    DWORD size = sizeof(value);
    const DWORD flags = RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND;
    const LSTATUS status =
        RegGetValueW(HKEY_LOCAL_MACHINE, key.c_str(), name.c_str(), flags, nullptr, value.data(), &size);
    return status == ERROR_SUCCESS ? value.data() : L"";
}

std::wstring findToolkit(const std::wstring& version)
{
    std::wstring variable = L"CUDA_PATH_V" + version;
    variable[variable.find(L'.')] = L'_';
    for (std::wstring root :
         {machineSetting(LR"(SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA\v)" + version, L"InstallDir"),
          machineSetting(LR"(SYSTEM\CurrentControlSet\Control\Session Manager\Environment)", variable),
          machineSetting(LR"(SOFTWARE\Microsoft\Windows\CurrentVersion)", L"ProgramFilesDir") +
              LR"(\NVIDIA GPU Computing Toolkit\CUDA\v)" + version}) {
        while (root.ends_with(L'\\'))
            root.pop_back();
        if (root.size() > 3 && root.substr(1, 2) == L":\\" &&
            GetFileAttributesW((root + L"\\bin").c_str()) != INVALID_FILE_ATTRIBUTES)
            return root;
    }
    return {};
}

std::optional<Instructions> readRequest(const std::wstring& path, const std::wstring& expectedHash)
{
    const Handle file = openFile(path, GENERIC_READ, OPEN_EXISTING, SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS);
    std::string text(size_t(1) << 20U, '\0');
    DWORD length = 0;
    if (!file || !ReadFile(file.get(), text.data(), DWORD(text.size()), &length, nullptr))
        return {};
    text.resize(length);
    CngHash hash;
    hash.add(text.data(), text.size());
    return widen(hash.finish()) == expectedHash ? parseRequest(text) : std::nullopt;
}

Outcome run(const std::vector<std::wstring>& arguments)
{
    const auto request = arguments.size() == 2 ? readRequest(arguments[0], arguments[1]) : std::nullopt;
    if (!request)
        return {Failure::BadRequest};
    const std::wstring root = findToolkit(widen(request->toolkit));
    return root.empty() ? Outcome{Failure::NoToolkit} : writeIntoToolkit(root, request->operations);
}

} // namespace
} // namespace gpuready::elevated

int wmain(int argc, wchar_t** argv)
{
    SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32);
    return int(gpuready::elevated::run({argv + 1, argv + argc}).exitCode());
}
