#pragma once

#include "base/result.h"
#include "inventory/variables.h"

namespace gpuready {

/// A variable exactly as it is stored, so that undo can put back the very bytes.
struct SavedValue {
    /// The registry's REG_SZ and REG_EXPAND_SZ.
    static constexpr quint32 plainType = 1;
    static constexpr quint32 expandingType = 2;

    quint32 type = plainType;
    /// UTF-16, usually but not always with a terminator.
    QByteArray bytes;

    static SavedValue of(const Variable& variable);
    bool isText() const { return type == plainType || type == expandingType; }
    QString text() const;
    /// Keeps the type, and whatever followed the terminator.
    SavedValue withText(const QString& text) const;

    bool operator==(const SavedValue&) const = default;

    void fields(auto visit)
    {
        // For a person who restores the value by hand.
        QString text = this->text();
        VISIT_FIELDS(visit, type, bytes, text);
    }
};

/// Where variables are kept for programs that start later. Only the user's can be written.
class SavedVariables {
public:
    enum class Scope { System, User };

    virtual ~SavedVariables() = default;

    /// On Windows the names are upper case.
    virtual Result<QMap<QString, SavedValue>> read(Scope scope) = 0;
    /// No value removes the variable.
    virtual Status write(const QString& name, const std::optional<SavedValue>& value) = 0;
    /// Tells running programs that listen. May take seconds.
    virtual void announceChange() = 0;

    /// No value when the variable does not exist; an error for any other failure.
    Result<std::optional<SavedValue>> readUser(const QString& name);
};

} // namespace gpuready
