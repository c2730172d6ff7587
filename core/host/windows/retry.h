#pragma once

#include <windows.h>

namespace gpuready {

/// An antivirus program holds each new file for a moment, so an operation that fails as if the file were in use is
/// tried again, for 2.5 seconds. Leaves the last error as the operation set it.
template <typename Operation>
bool despiteScanners(Operation operation)
{
    constexpr DWORD longestPause = 1280;
    for (DWORD pause = 10;; pause *= 2) {
        if (operation())
            return true;
        const DWORD error = GetLastError();
        const bool mayPass = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
        if (!mayPass || pause > longestPause)
            return false;
        Sleep(pause);
    }
}

} // namespace gpuready
