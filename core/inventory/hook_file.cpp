#include "inventory/hook_file.h"

#include "base/json_fields.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gpuready {
namespace {

constexpr int formatVersion = 3;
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

QStringList HookSettings::allFiles() const
{
    QStringList all;
    for (const QStringList& paths : files)
        all += paths;
    all.removeDuplicates();
    return all;
}

QByteArray HookSettings::toLine() const
{
    const QByteArray code =
        "try:\n    " + pythonScript("hook.py").trimmed().replace('\n', "\n    ") + "\nexcept Exception:\n    pass\n";
    QJsonObject filesByModule;
    for (auto it = files.begin(); it != files.end(); ++it)
        filesByModule.insert(it.key(), QJsonArray::fromStringList(it.value()));
    const QJsonObject settings{{"prefix", prefix}, {"files", filesByModule}, {"builds", JsonWriter().write(builds)}};
    // The outer object is read as Python, which has no "true".
    const QJsonObject data{{"format", formatVersion},
                           {"hides_user_site", int(hidesUserSite)},
                           {"modules", QJsonArray::fromStringList(files.keys())},
                           {"settings", QString::fromLatin1(asciiJson(QJsonDocument(settings)))}};
    // Python runs a .pth line only if it starts with "import".
    return "import sys; exec(" + literal(code) + ", " + asciiJson(QJsonDocument(data)) + ")\n";
}

std::optional<HookSettings> HookSettings::fromLine(const QByteArray& line)
{
    const qsizetype start = line.indexOf(dataStart);
    if (start < 0)
        return {};
    QByteArray json = line.mid(start + 3).trimmed();
    json.chop(1);
    const QJsonObject data = QJsonDocument::fromJson(json).object();
    const int format = data["format"].toInt();
    if (format < 1 || format > formatVersion)
        return {};
    const QJsonObject settings = QJsonDocument::fromJson(data["settings"].toString().toLatin1()).object();
    HookSettings hook{settings["prefix"].toString(), {}, data["hides_user_site"].toInt() != 0};
    // Format 1 had one list for all modules.
    for (const QString& module : data["modules"].toVariant().toStringList())
        hook.files[module] = (format == 1 ? settings["files"] : settings["files"][module]).toVariant().toStringList();
    JsonReader::read(settings["builds"], hook.builds);
    return hook;
}

} // namespace gpuready
