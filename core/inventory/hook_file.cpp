#include "inventory/hook_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gpuready {
namespace {

constexpr int formatVersion = 1;
constexpr QByteArrayView dataStart = R"(", {"format":)";

QByteArray asciiJson(const QJsonDocument& document)
{
    QByteArray ascii;
    for (const QChar unit : QString::fromUtf8(document.toJson(QJsonDocument::Compact))) {
        if (unit.unicode() < 127)
            ascii += char(unit.unicode());
        else
            ascii += "\\u" + QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
    }
    return ascii;
}

/// JSON's spelling of an ASCII string is Python's too.
QByteArray literal(const QByteArray& ascii)
{
    return asciiJson(QJsonDocument(QJsonArray{QString::fromLatin1(ascii)})).mid(1).chopped(1);
}

} // namespace

QString environmentId(Platform platform, const QString& prefix)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_]");
    const QByteArray hash = QCryptographicHash::hash(platform.key(prefix).toUtf8(), QCryptographicHash::Sha256);
    const QString name = platform.fileName(platform.key(prefix)).remove(unsafe).left(20);
    return (name.isEmpty() ? QString("env") : name) + u'-' + QString::fromLatin1(hash.toHex().left(8));
}

QByteArray pythonScript(const QString& name)
{
    QFile file(":/python/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("A script is missing from this build");
    return file.readAll().replace('\r', "");
}

QByteArray HookSettings::toLine() const
{
    const QByteArray code =
        "try:\n    " + pythonScript("hook.py").trimmed().replace('\n', "\n    ") + "\nexcept Exception:\n    pass\n";
    const QJsonObject settings{{"prefix", prefix}, {"files", QJsonArray::fromStringList(files)}};
    const QJsonObject data{{"format", formatVersion},
                           {"modules", QJsonArray::fromStringList(modules)},
                           {"settings", QString::fromLatin1(asciiJson(QJsonDocument(settings)))}};
    // Python runs a .pth line only if it starts with "import".
    return "import sys; exec(" + literal(code) + ", " + asciiJson(QJsonDocument(data)) + ")\n";
}

std::optional<HookSettings> HookSettings::fromLine(const QByteArray& line)
{
    const qsizetype start = line.indexOf(dataStart);
    if (start < 0)
        return {};
    const QJsonObject data = QJsonDocument::fromJson(line.mid(start + 3).trimmed().chopped(1)).object();
    if (data["format"].toInt() != formatVersion)
        return {};
    const QJsonObject settings = QJsonDocument::fromJson(data["settings"].toString().toLatin1()).object();
    return HookSettings{settings["prefix"].toString(), data["modules"].toVariant().toStringList(),
                        settings["files"].toVariant().toStringList()};
}

} // namespace gpuready
