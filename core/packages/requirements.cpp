#include "packages/requirements.h"

#include "base/structured_text.h"
#include "base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gpuready {

void Requirements::add(QStringList& list, const QString& line)
{
    // A package's name, not followed by what makes it a path or an address.
    static const QRegularExpression package(R"(\A(\w[\w-]*::)?[A-Za-z0-9][\w.-]*(\s*[\[<>=!~;(].*|\s+\d.*)?\z)");
    if (!line.isEmpty())
        (package.match(line).hasMatch() ? list : skipped).append(line);
}

Requirements Requirements::fromPipFile(QString text)
{
    static const QRegularExpression comment(R"((^|\s)#.*)");
    static const QRegularExpression hashes(R"(\s--hash[= ]\S+)");
    Requirements requirements;
    for (QString line : text.replace("\\\n", " ").split(u'\n'))
        requirements.add(requirements.pip, line.remove(comment).remove(hashes).trimmed());
    return requirements;
}

Result<Requirements> Requirements::fromCondaFile(const QString& text)
{
    const auto file = readYaml(text);
    RETURN_IF_FAILED(file);
    Requirements requirements;
    for (const QJsonValue entry : (*file)["dependencies"].toArray()) {
        requirements.add(requirements.conda, entry.toString().trimmed());
        for (const QString& line : stringsOf(entry["pip"]))
            requirements.add(requirements.pip, line.trimmed());
        if (!entry.isString() && !entry.isNull() && entry["pip"].isUndefined())
            requirements.skipped.append(QString::fromUtf8(QJsonDocument(QJsonArray{entry}).toJson()).simplified());
    }
    return requirements;
}

QString packageName(const QString& requirement)
{
    QString name = firstCapture(requirement.section("::", -1), R"(^\s*([\w.-]+))").toLower();
    return name.replace(u'-', u'_').replace(u'.', u'_');
}

} // namespace gpuready
