#include "host/windows/registry.h"

#include "wording/files.h"

namespace gpuready {
namespace {

constexpr DWORD maxNameLength = 16384;

LSTATUS openKey(Host::Hive hive, const QString& path, REGSAM access, HKEY& key)
{
    HKEY root = hive == Host::Hive::User ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE;
    access |= hive == Host::Hive::Machine32 ? KEY_WOW64_32KEY : KEY_WOW64_64KEY;
    if (access & KEY_SET_VALUE)
        return RegCreateKeyExW(root, wide(path), 0, nullptr, 0, access, nullptr, &key, nullptr);
    return RegOpenKeyExW(root, wide(path), 0, access, &key);
}

} // namespace

RegistryKey::RegistryKey(Host::Hive hive, const QString& path, REGSAM access)
    : m_path(path), m_openStatus(openKey(hive, path, access, m_key))
{
}

RegistryKey::~RegistryKey()
{
    if (m_openStatus == ERROR_SUCCESS)
        RegCloseKey(m_key);
}

Error RegistryKey::failure(LSTATUS status) const
{
    return {say::cannotUseRegistry(m_path, qt_error_string(int(status)))};
}

QStringList RegistryKey::subkeys() const
{
    QStringList names;
    std::wstring name(256, L'\0');
    while (m_openStatus == ERROR_SUCCESS &&
           RegEnumKeyW(m_key, DWORD(names.size()), name.data(), DWORD(name.size())) == ERROR_SUCCESS)
        names.append(QString::fromWCharArray(name.c_str()));
    return names;
}

Result<QMap<QString, SavedValue>> RegistryKey::values() const
{
    QMap<QString, SavedValue> values;
    if (m_openStatus == ERROR_FILE_NOT_FOUND)
        return values;
    if (m_openStatus != ERROR_SUCCESS)
        return failure(m_openStatus);

    std::wstring name(maxNameLength, L'\0');
    QByteArray data(4096, '\0');
    for (DWORD index = 0;;) {
        DWORD nameLength = maxNameLength;
        DWORD type = 0;
        auto size = DWORD(data.size());
        const LSTATUS status = RegEnumValueW(m_key, index, name.data(), &nameLength, nullptr, &type,
                                             reinterpret_cast<BYTE*>(data.data()), &size);
        if (status == ERROR_NO_MORE_ITEMS)
            return values;
        if (status == ERROR_MORE_DATA && size > data.size()) {
            data.resize(size);
        } else if (status == ERROR_SUCCESS) {
            values.insert(QString::fromWCharArray(name.data(), nameLength).toUpper(), {type, {data.constData(), size}});
            ++index;
        } else {
            return failure(status);
        }
    }
}

Status RegistryKey::write(const QString& name, const std::optional<SavedValue>& value) const
{
    LSTATUS status = m_openStatus;
    if (status == ERROR_SUCCESS && value) {
        // The API looks past a string that lacks its terminator, and would add one that it finds there.
        const QByteArray padded = value->bytes + "\xff\xff";
        status = RegSetValueExW(m_key, wide(name), 0, value->type, reinterpret_cast<const BYTE*>(padded.constData()),
                                DWORD(value->bytes.size()));
    } else if (status == ERROR_SUCCESS) {
        status = RegDeleteValueW(m_key, wide(name));
    }
    if (status != ERROR_SUCCESS && (value || status != ERROR_FILE_NOT_FOUND))
        return failure(status);
    RegFlushKey(m_key);
    return {};
}

Result<QMap<QString, SavedValue>> RegistryVariables::read(Scope scope)
{
    if (scope == Scope::User)
        return RegistryKey(Host::Hive::User, "Environment").values();
    return RegistryKey(Host::Hive::Machine, R"(SYSTEM\CurrentControlSet\Control\Session Manager\Environment)").values();
}

Status RegistryVariables::write(const QString& name, const std::optional<SavedValue>& value)
{
    // An existing value keeps its own spelling; a new one gets the spelling that Windows uses.
    const QString spelled = name == "PATH" ? QString("Path") : name;
    return RegistryKey(Host::Hive::User, "Environment", KEY_SET_VALUE | KEY_QUERY_VALUE).write(spelled, value);
}

void RegistryVariables::announceChange()
{
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"Environment"), SMTO_ABORTIFHUNG,
                        2000, nullptr);
}

} // namespace gpuready
