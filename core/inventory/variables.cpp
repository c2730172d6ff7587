#include "inventory/variables.h"

namespace gpuready {
namespace {

void applyScope(Platform platform, const QMap<QString, Variable>& scope, QMap<QString, QString>& values)
{
    const QString search = platform.searchVariable();
    for (const bool expanding : {false, true}) {
        for (auto it = scope.begin(); it != scope.end(); ++it) {
            if (it.key() != search && it->expands == expanding)
                values[it.key()] = expanding ? expandVariables(it->text, values) : it->text;
        }
    }
    if (!scope.contains(search))
        return;
    const Variable& own = scope[search];
    const QString text = own.expands ? expandVariables(own.text, values) : own.text;
    QStringList parts = platform.isWindows() ? QStringList{values[search], text} : QStringList{text, values[search]};
    parts.removeAll(QString());
    values[search] = parts.join(platform.listSeparator());
}

} // namespace

QMap<QString, QString> Variables::compose(Platform platform) const
{
    QMap<QString, QString> values = inherited;
    applyScope(platform, system, values);
    applyScope(platform, user, values);
    return values;
}

QStringList Variables::searchPath(Platform platform) const
{
    QStringList entries =
        compose(platform).value(platform.searchVariable()).split(platform.listSeparator(), Qt::SkipEmptyParts);
    entries.removeDuplicates();
    return entries;
}

QString expandVariables(const QString& text, const QMap<QString, QString>& values)
{
    QString result;
    qsizetype at = 0;
    while (true) {
        const qsizetype open = text.indexOf(u'%', at);
        const qsizetype close = open < 0 ? -1 : text.indexOf(u'%', open + 1);
        if (close < 0)
            return result + text.mid(at);
        const auto value = values.find(text.mid(open + 1, close - open - 1).toUpper());
        // After an unknown name, its closing sign may open the next one.
        result += value == values.end() ? text.mid(at, close - at) : text.mid(at, open - at) + *value;
        at = value == values.end() ? close : close + 1;
    }
}

} // namespace gpuready
