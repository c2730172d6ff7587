#include "support/binaries.h"

#include <QVersionNumber>
#include <QtEndian>

namespace gpuready::test {
namespace {

struct Image {
    QByteArray bytes;

    template <typename T>
    void set(qsizetype at, qint64 value)
    {
        qToLittleEndian(T(value), bytes.data() + at);
    }

    qsizetype add(const QByteArray& data)
    {
        bytes.append(-bytes.size() & 7, '\0');
        bytes.append(data);
        return bytes.size() - data.size();
    }

    qsizetype reserve(qsizetype size) { return add(QByteArray(size, '\0')); }
    qsizetype addText(const QString& text) { return add(text.toUtf8() + '\0'); }

    qsizetype addNameTable(const QStringList& names, qsizetype rowSize, qsizetype nameField)
    {
        const qsizetype table = reserve((names.size() + 1) * rowSize);
        for (qsizetype i = 0; i < names.size(); ++i)
            set<quint32>(table + i * rowSize + nameField, addText(names[i]));
        return table;
    }

    void addNumbers(const Library& library)
    {
        addText(QString("numbers:%1:%2:").arg(library.cudnnNumber).arg(library.cudaNumber));
    }
};

QByteArray utf16(const QString& text)
{
    QByteArray bytes(reinterpret_cast<const char*>(text.utf16()), text.size() * 2 + 2);
    return bytes.append(-bytes.size() & 3, '\0');
}

qsizetype addVersionResource(Image& image, const Library& library)
{
    const qsizetype root = image.reserve(3 * 24 + 16);
    for (qsizetype level = 0; level < 3; ++level) {
        image.set<quint16>(root + level * 24 + 14, 1);
        image.set<quint32>(root + level * 24 + 16, level == 0 ? 16 : 1);
        image.set<quint32>(root + level * 24 + 20, (level + 1) * 24 | (level < 2 ? 0x80000000 : 0));
    }
    const QByteArray data = QByteArray(52, '\0') + utf16("FileDescription") + utf16(library.description);
    const qsizetype at = image.add(data);
    const auto version = QVersionNumber::fromString(library.fileVersion);
    image.set<quint32>(at, 0xfeef04bd);
    image.set<quint32>(at + 8, version.segmentAt(0) << 16 | version.segmentAt(1));
    image.set<quint32>(at + 12, version.segmentAt(2) << 16 | version.segmentAt(3));
    image.set<quint32>(root + 72, at);
    image.set<quint32>(root + 76, data.size());
    return root;
}

} // namespace

QByteArray peFile(const Library& library)
{
    // One section, whose addresses equal its offsets.
    constexpr qsizetype headers = 512;
    constexpr qsizetype optionalHeader = 88;
    const qsizetype directories = optionalHeader + (library.is32Bit ? 96 : 112);
    const qsizetype section = directories + 128;
    Image image{QByteArray("MZ").leftJustified(headers, '\0')};
    image.set<quint32>(0x3c, 64);
    image.set<quint32>(64, 0x4550);
    image.set<quint16>(68, library.is32Bit ? 0x14c : 0x8664);
    image.set<quint16>(70, 1);
    image.set<quint16>(84, section - optionalHeader);
    image.set<quint16>(optionalHeader, library.is32Bit ? 0x10b : 0x20b);
    image.set<quint32>(directories - 4, 16);

    if (!library.name.isEmpty())
        image.set<quint32>(directories, image.addNameTable({library.name}, 40, 12));
    image.set<quint32>(directories + 8, image.addNameTable(library.imports, 20, 12));
    image.set<quint32>(directories + 104, image.addNameTable(library.delayImports, 32, 4));
    if (!library.fileVersion.isEmpty())
        image.set<quint32>(directories + 16, addVersionResource(image, library));
    image.addNumbers(library);
    image.set<quint32>(section + 12, headers);
    image.set<quint32>(section + 16, image.bytes.size() - headers);
    image.set<quint32>(section + 20, headers);
    return image.bytes;
}

QByteArray elfFile(const Library& library)
{
    Image image{QByteArray("\177ELF").leftJustified(64 + 2 * 56, '\0')};
    image.set<quint16>(4, library.is32Bit ? 0x0101 : 0x0102);
    image.set<quint16>(18, library.is32Bit ? 3 : 62);
    image.set<quint64>(32, 64);
    image.set<quint16>(54, 56);
    image.set<quint16>(56, 2);

    const qsizetype strings = image.reserve(1);
    QList<std::pair<int, qsizetype>> tags{{5, strings}};
    const auto addTag = [&](int tag, const QString& text) {
        if (!text.isEmpty())
            tags.append({tag, image.addText(text) - strings});
    };
    for (const QString& name : library.imports)
        addTag(1, name);
    addTag(14, library.name);
    addTag(15, library.rpath);
    addTag(29, library.runpath);
    const qsizetype dynamic = image.reserve((tags.size() + 1) * 16);
    for (qsizetype i = 0; i < tags.size(); ++i) {
        image.set<quint64>(dynamic + i * 16, tags[i].first);
        image.set<quint64>(dynamic + i * 16 + 8, tags[i].second);
    }
    image.addNumbers(library);

    image.set<quint32>(64, 1);
    image.set<quint64>(64 + 32, image.bytes.size());
    image.set<quint32>(120, 2);
    image.set<quint64>(120 + 8, dynamic);
    image.set<quint64>(120 + 32, (tags.size() + 1) * 16);
    return image.bytes;
}

std::pair<int, int> cudnnNumbersIn(const QByteArray& file)
{
    const QByteArrayList fields = file.mid(file.lastIndexOf("numbers:")).split(':');
    return {fields.value(1).toInt(), fields.value(2).toInt()};
}

} // namespace gpuready::test
