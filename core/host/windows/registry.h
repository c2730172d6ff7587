#pragma once

#include "host/host.h"
#include "host/windows/win32.h"

namespace gpuready {

/// Raw registry access. QSettings would turn REG_EXPAND_SZ into REG_SZ.
class RegistryKey {
public:
    RegistryKey(Host::Hive hive, const QString& path, REGSAM access = KEY_READ);
    ~RegistryKey();
    Q_DISABLE_COPY_MOVE(RegistryKey)

    QStringList subkeys() const;
    /// By upper-case name. An absent key has no values; any other failure is an error.
    Result<QMap<QString, SavedValue>> values() const;
    Status write(const QString& name, const std::optional<SavedValue>& value) const;

private:
    Error failure(LSTATUS status) const;

    QString m_path;
    HKEY m_key = nullptr;
    LSTATUS m_openStatus;
};

class RegistryVariables : public SavedVariables {
public:
    Result<QMap<QString, SavedValue>> read(Scope scope) override;
    Status write(const QString& name, const std::optional<SavedValue>& value) override;
    void announceChange() override;
};

} // namespace gpuready
