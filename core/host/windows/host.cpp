#include "host/system_host.h"
#include "host/windows/elevation.h"
#include "host/windows/files_in_use.h"
#include "host/windows/registry.h"

#include <tlhelp32.h>

#include <array>

#include <QtEndian>

namespace gpuready {
namespace {

class WindowsHost : public SystemHost {
public:
    // An empty card reader on PATH must not raise an "insert a disk" box.
    WindowsHost() { SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS); }

    Platform platform() const override { return Platform::Windows; }

    Places places() const override
    {
        std::array<wchar_t, MAX_PATH> buffer{};
        GetSystemWindowsDirectoryW(buffer.data(), UINT(buffer.size()));
        const QString windows = QString::fromWCharArray(buffer.data());
        Places places = standardPlaces();
        places.system = {platform().join(windows, "System32"), platform().join(windows, "System"), windows};
        return places;
    }

    SavedVariables& savedVariables() override { return m_variables; }
    QStringList registrySubkeys(Hive hive, const QString& key) override { return RegistryKey(hive, key).subkeys(); }

    QString registryText(Hive hive, const QString& key, const QString& name) override
    {
        const SavedValue value = RegistryKey(hive, key).values().valueOr({}).value(name.toUpper());
        if (value.type == REG_DWORD && value.bytes.size() == sizeof(DWORD))
            return QString::number(qFromLittleEndian<quint32>(value.bytes.constData()));
        return value.isText() ? value.text() : QString();
    }

    QStringList runningPrograms() override
    {
        QStringList names;
        HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
        PROCESSENTRY32W entry{.dwSize = sizeof(PROCESSENTRY32W)};
        for (BOOL more = Process32FirstW(snapshot, &entry); more; more = Process32NextW(snapshot, &entry))
            names.append(QString::fromWCharArray(static_cast<const wchar_t*>(entry.szExeFile)));
        CloseHandle(snapshot);
        return names;
    }

    FilesInUse findInUse(const QStringList& paths) override { return findFilesInUse(paths); }
    bool canElevate() const override { return true; }

    Status changeToolkit(const Version& toolkit, const QList<ToolkitChange>& changes) override
    {
        return runElevatedHelper(helperPath("gpuready-elevated"), toolkit, changes);
    }

private:
    RegistryVariables m_variables;
};

} // namespace

std::unique_ptr<Host> makeSystemHost()
{
    return std::make_unique<WindowsHost>();
}

} // namespace gpuready
