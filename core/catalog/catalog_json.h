#pragma once

#include "base/platform.h"
#include "base/structured_text.h"
#include "base/version.h"

#include <QJsonArray>
#include <QJsonObject>

/// What the readers of the catalog's files share.
namespace gpuready::catalog_json {

/// `name` is below resources/catalog.
QJsonObject builtIn(const QString& name);

inline Version versionOf(const QJsonValue& value)
{
    return parseVersion(value.toString());
}

/// A value may be an object with one entry for each system.
inline QJsonValue forPlatform(const QJsonValue& value, Platform platform)
{
    return value.isObject() ? value[platform.name()] : value;
}

inline QJsonValue rowWith(const QJsonArray& rows, const QString& key, const QString& value)
{
    for (const QJsonValue row : rows) {
        if (row[key].toString() == value)
            return row;
    }
    return {};
}

/// A row with "since" holds until the next row.
inline QJsonValue rowFor(const QJsonValue& rows, const Version& version)
{
    QJsonValue found;
    for (const QJsonValue row : rows.toArray()) {
        if (atLeast(version, versionOf(row["since"])))
            found = row;
    }
    return found;
}

} // namespace gpuready::catalog_json
