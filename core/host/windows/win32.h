#pragma once

#include <QString>

#include <windows.h>

namespace gpuready {

inline const wchar_t* wide(const QString& text)
{
    return reinterpret_cast<const wchar_t*>(text.utf16());
}

/// The form in which Win32 takes paths of more than 260 characters.
inline QString longPath(const QString& path)
{
    return path.startsWith("\\\\") ? R"(\\?\UNC)" + path.mid(1) : R"(\\?\)" + path;
}

} // namespace gpuready
