#include "host/windows/files_in_use.h"

#include "host/windows/win32.h"

#include <restartmanager.h>
#include <tlhelp32.h>

#include <array>
#include <vector>

namespace gpuready {
namespace {

/// Asks for the rights to replace the file, and uses neither.
DWORD errorOnReplacing(const QString& path)
{
    HANDLE file =
        CreateFileW(wide(longPath(path)), GENERIC_WRITE | DELETE,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError();
    CloseHandle(file);
    return ERROR_SUCCESS;
}

void addProgramsThatOpened(const QStringList& paths, QMap<qint64, QString>& programs)
{
    DWORD session = 0;
    std::array<wchar_t, CCH_RM_SESSION_KEY + 1> key{};
    if (RmStartSession(&session, 0, key.data()) != ERROR_SUCCESS)
        return;
    // Each name is written to the registry.
    constexpr qsizetype maxNames = 100;
    std::vector<const wchar_t*> names;
    for (qsizetype i = 0; i < std::min(paths.size(), maxNames); ++i)
        names.push_back(wide(paths[i]));

    std::vector<RM_PROCESS_INFO> found(256);
    auto count = UINT(found.size());
    UINT needed = 0;
    DWORD reasons = 0;
    if (RmRegisterResources(session, UINT(names.size()), names.data(), 0, nullptr, 0, nullptr) == ERROR_SUCCESS &&
        RmGetList(session, &needed, &count, found.data(), &reasons) == ERROR_SUCCESS) {
        for (UINT i = 0; i < std::min(count, needed); ++i)
            programs.insert(found[i].Process.dwProcessId,
                            QString::fromWCharArray(static_cast<const wchar_t*>(found[i].strAppName)));
    }
    RmEndSession(session);
}

/// Returns those of `paths` that some program has loaded.
QStringList addProgramsThatLoaded(const QStringList& paths, QMap<qint64, QString>& programs)
{
    const Platform platform(Platform::Windows);
    QHash<QString, QString> byKey;
    for (const QString& path : paths)
        byKey.insert(platform.key(path), path);

    QStringList loaded;
    HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W process{.dwSize = sizeof(PROCESSENTRY32W)};
    for (BOOL more = Process32FirstW(processes, &process); more; more = Process32NextW(processes, &process)) {
        HANDLE modules = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, process.th32ProcessID);
        if (modules == INVALID_HANDLE_VALUE)
            continue;
        MODULEENTRY32W module{.dwSize = sizeof(MODULEENTRY32W)};
        for (BOOL next = Module32FirstW(modules, &module); next; next = Module32NextW(modules, &module)) {
            const QString key = platform.key(QString::fromWCharArray(static_cast<const wchar_t*>(module.szExePath)));
            if (!byKey.contains(key))
                continue;
            loaded.append(byKey[key]);
            programs.insert(process.th32ProcessID,
                            QString::fromWCharArray(static_cast<const wchar_t*>(process.szExeFile)));
        }
        CloseHandle(modules);
    }
    CloseHandle(processes);
    return loaded;
}

} // namespace

FilesInUse findFilesInUse(const QStringList& paths)
{
    FilesInUse inUse;
    // Of a file that only an administrator may write, the refusal says nothing.
    QStringList guarded;
    for (const QString& path : paths) {
        const DWORD error = errorOnReplacing(path);
        if (error == ERROR_SHARING_VIOLATION)
            inUse.files.append(path);
        else if (error == ERROR_ACCESS_DENIED)
            guarded.append(path);
    }
    if (!inUse.files.isEmpty())
        addProgramsThatOpened(inUse.files, inUse.programs);
    if (!inUse.files.isEmpty() || !guarded.isEmpty())
        inUse.files += addProgramsThatLoaded(inUse.files + guarded, inUse.programs);
    inUse.files.removeDuplicates();
    return inUse;
}

} // namespace gpuready
