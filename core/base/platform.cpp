#include "base/platform.h"

#include <QSet>

namespace gpuready {

QString Platform::clean(const QString& path) const
{
    QString text = path;
    if (isWindows())
        text.replace(u'/', u'\\');

    qsizetype rootLength = text.startsWith(separator()) ? 1 : 0;
    if (isWindows() && isAbsolute(text))
        rootLength = text.startsWith(u'\\') ? 2 : 3;

    QList<QStringView> parts;
    for (const QStringView part : QStringView(text).mid(rootLength).split(separator(), Qt::SkipEmptyParts)) {
        const bool goesUp = part == u"..";
        if (goesUp && !parts.isEmpty() && parts.last() != u"..")
            parts.removeLast();
        else if (part != u"." && !(goesUp && rootLength > 0))
            parts.append(part);
    }
    QString cleaned = text.left(rootLength);
    for (const QStringView part : std::as_const(parts))
        cleaned.append(part).append(separator());
    if (!parts.isEmpty())
        cleaned.chop(1);
    return cleaned;
}

QString Platform::key(const QString& path) const
{
    return isWindows() ? clean(path).toLower() : clean(path);
}

bool Platform::contains(const QString& folder, const QString& path) const
{
    if (folder.isEmpty())
        return false;
    QString outer = key(folder);
    if (!outer.endsWith(separator()))
        outer += separator();
    return (key(path) + separator()).startsWith(outer);
}

bool Platform::isAbsolute(const QString& path) const
{
    if (!isWindows())
        return path.startsWith(u'/');
    const auto isSlash = [&](int i) { return path.size() > i && (path[i] == u'\\' || path[i] == u'/'); };
    return (isSlash(0) && isSlash(1)) || (isSlash(2) && path[0].isLetter() && path[1] == u':');
}

QString Platform::join(const QString& folder, const QString& relative) const
{
    return folder.isEmpty() ? QString() : clean(folder + separator() + relative);
}

QString Platform::fileName(const QString& path) const
{
    return clean(path).section(separator(), -1);
}

QStringList Platform::unique(const QStringList& paths) const
{
    QStringList result;
    QSet<QString> seen;
    for (const QString& path : paths) {
        const QString pathKey = key(path);
        if (!path.isEmpty() && !seen.contains(pathKey)) {
            seen.insert(pathKey);
            result.append(path);
        }
    }
    return result;
}

} // namespace gpuready
