#pragma once

#include "base/result.h"

#include <QJsonValue>

namespace gpuready {

/// Both give the tree as JSON, and fail with BadInput, naming the line. YAML's scalars all stay strings, since 3.10
/// is a version and not a number.
Result<QJsonValue> readYaml(const QString& text);
Result<QJsonValue> readToml(const QString& text);

/// The strings of a list, or a single one as a list.
inline QStringList stringsOf(const QJsonValue& value)
{
    return value.toVariant().toStringList();
}

} // namespace gpuready
