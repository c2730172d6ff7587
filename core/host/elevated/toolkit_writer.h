#pragma once

#include "host/elevated/request.h"

#include <windows.h>

#include <memory>

namespace gpuready::elevated {

struct CloseFile {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseFile>;

/// Null on failure. Others may read the file meanwhile, but not change it.
Handle openFile(const std::wstring& path, DWORD access, DWORD disposition, DWORD flags = 0);
std::wstring widen(const std::string& utf8);

/// Carries out a request below one toolkit's root. Every new file is written and checked before the first
/// old one is touched.
Outcome writeIntoToolkit(const std::wstring& root, const std::vector<Operation>& operations);

} // namespace gpuready::elevated
