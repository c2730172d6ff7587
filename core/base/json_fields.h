#pragma once

#include "base/stored.h"
#include "base/version.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace gpuready {

template <typename T>
concept Keyed = requires
{
    typename T::mapped_type;
};

template <typename T>
concept Listed = !Keyed<T> && requires(T list)
{
    list << *list.begin();
};

/// Stores plain values as JSON: structs with STORED_FIELDS, enums with spellings. Empty members are left out.
class JsonWriter {
public:
    /// Every string but the keys goes through `filter`.
    explicit JsonWriter(std::function<QString(const QString&)> filter = std::identity()) : m_filter(std::move(filter))
    {
    }

    QJsonValue write(const QString& text) const { return m_filter(text); }
    static QJsonValue write(const Version& version) { return version.toString(); }
    static QJsonValue write(const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); }

    template <typename T>
    QJsonValue write(const std::optional<T>& value) const
    {
        return value ? QJsonArray{write(*value)} : QJsonValue();
    }

    template <typename T>
    QJsonValue write(const T& value) const
    {
        if constexpr (std::is_same_v<T, bool>) {
            return value;
        } else if constexpr (std::is_integral_v<T>) {
            return qint64(value);
        } else if constexpr (std::is_enum_v<T>) {
            return nameOf(value);
        } else if constexpr (Listed<T>) {
            QJsonArray array;
            for (const auto& element : value)
                array.append(write(element));
            return array;
        } else {
            QJsonObject object;
            if constexpr (Keyed<T>) {
                for (auto it = value.begin(); it != value.end(); ++it)
                    object.insert(it.key(), write(it.value()));
            } else {
                T(value).fields([&](const QString& key, const auto& member) { put(object, key, write(member)); });
            }
            return object;
        }
    }

private:
    static void put(QJsonObject& object, const QString& key, const QJsonValue& value)
    {
        // To newer Qt, anything but an array equals a bare QJsonArray(), so both sides are values.
        if (!value.isNull() && value != QJsonValue(QString()) && value != QJsonValue(QJsonArray()) &&
            value != QJsonValue(QJsonObject()))
            object.insert(key, value);
    }

    std::function<QString(const QString&)> m_filter;
};

/// Reads what JsonWriter wrote. A member that is absent keeps its value. So does one of the wrong type or an unknown
/// spelling, and read() then returns false.
class JsonReader {
public:
    template <typename T>
    static bool read(const QJsonValue& json, T& value)
    {
        return json.isUndefined() || json.isNull() || take(json, value);
    }

private:
    static bool take(const QJsonValue& json, QString& text)
    {
        text = json.toString();
        return json.isString();
    }

    static bool take(const QJsonValue& json, Version& version)
    {
        version = parseVersion(json.toString());
        return json.isString();
    }

    static bool take(const QJsonValue& json, QByteArray& bytes)
    {
        bytes = QByteArray::fromBase64(json.toString().toLatin1());
        return json.isString();
    }

    template <typename T>
    static bool take(const QJsonValue& json, std::optional<T>& value)
    {
        return json.isArray() && read(json[0], value.emplace());
    }

    template <typename T>
    static bool take(const QJsonValue& json, T& value)
    {
        bool isSound = json.isObject();
        if constexpr (std::is_same_v<T, bool>) {
            value = json.toBool(value);
            isSound = json.isBool();
        } else if constexpr (std::is_integral_v<T>) {
            value = T(json.toInteger(value));
            isSound = json.isDouble();
        } else if constexpr (std::is_enum_v<T>) {
            const std::optional<T> known = valueNamed<T>(json.toString());
            value = known.value_or(value);
            isSound = json.isString() && known;
        } else if constexpr (Listed<T>) {
            isSound = json.isArray();
            for (const QJsonValue item : json.toArray()) {
                typename T::value_type element{};
                isSound &= read(item, element);
                value << element;
            }
        } else if constexpr (Keyed<T>) {
            const QJsonObject object = json.toObject();
            for (auto it = object.begin(); it != object.end(); ++it)
                isSound &= read(it.value(), value[it.key()]);
        } else {
            value.fields([&](const QString& key, auto& member) { isSound &= read(json[key], member); });
        }
        return isSound;
    }
};

} // namespace gpuready
