#include "binary/byte_reader.h"
#include "binary/formats.h"

namespace gpuready {
namespace {

enum Directory : quint64 { Exports = 0, Imports = 1, Resources = 2, DelayImports = 13 };

QString architectureName(quint16 machine)
{
    switch (machine) {
    case 0x8664:
        return "x86_64";
    case 0x014c:
        return "x86";
    case 0xaa64:
        return "arm64";
    default:
        return "other";
    }
}

/// In a version resource each UTF-16 key is followed, at the next multiple of 4, by its value.
QString versionString(const QByteArray& resource, QStringView key)
{
    const QByteArray needle = QByteArray(reinterpret_cast<const char*>(key.utf16()), key.size() * 2).append(2, '\0');
    const qsizetype found = resource.indexOf(needle);
    if (found < 0)
        return {};
    QString value;
    for (qsizetype at = (found + needle.size() + 3) & ~3; at + 1 < resource.size(); at += 2) {
        const auto unit = qFromLittleEndian<quint16>(resource.constData() + at);
        if (unit == 0)
            break;
        value.append(QChar(unit));
    }
    return value;
}

Version fixedFileVersion(const QByteArray& resource)
{
    const qsizetype signature = resource.indexOf("\xbd\x04\xef\xfe");
    if (signature < 0 || signature + 16 > resource.size())
        return {};
    const auto field = [&](int offset) {
        return int(qFromLittleEndian<quint16>(resource.data() + signature + offset));
    };
    return Version({field(10), field(8), field(14), field(12)});
}

class PeFile {
public:
    explicit PeFile(ByteReader& reader) : m_reader(reader) {}

    BinaryInfo read()
    {
        const quint64 header = m_reader.u32(0x3c);
        if (m_reader.u32(header) != 0x4550)
            return {.damage = Damage::NotABinary};

        const quint64 optionalHeader = header + 24;
        const bool is64Bit = m_reader.u16(optionalHeader) == 0x20b;
        m_directories = optionalHeader + (is64Bit ? 112 : 96);
        readSections(optionalHeader + m_reader.u16(header + 20), m_reader.u16(header + 6));

        BinaryInfo info{.architecture = architectureName(m_reader.u16(header + 4))};
        if (const quint64 exports = directory(Exports))
            info.ownName = textAt(m_reader.u32(exports + 12));
        info.imports = moduleNames(directory(Imports), 20, 12);
        info.delayImports = moduleNames(directory(DelayImports), 32, 4);
        const QByteArray resource = versionResource();
        info.fileVersion = fixedFileVersion(resource);
        info.description = versionString(resource, u"FileDescription");
        return info;
    }

private:
    struct Section {
        quint64 address;
        quint64 size;
        quint64 offset;
    };

    void readSections(quint64 table, quint64 count)
    {
        for (quint64 i = 0; i < std::min(count, maxTableEntries) && !m_reader.ranPastEnd(); ++i) {
            const quint64 row = table + i * 40;
            const Section section{m_reader.u32(row + 12), m_reader.u32(row + 16), m_reader.u32(row + 20)};
            if (section.size > 0 && m_reader.require(section.offset, section.size))
                m_sections.append(section);
        }
    }

    /// 0 when the address lies in no section.
    quint64 offsetOf(quint64 address) const
    {
        for (const Section& section : m_sections) {
            if (address >= section.address && address - section.address < section.size)
                return section.offset + address - section.address;
        }
        return 0;
    }

    quint64 directory(Directory index)
    {
        const quint32 count = m_reader.u32(m_directories - 4);
        return index < count ? offsetOf(m_reader.u32(m_directories + index * 8)) : 0;
    }

    QString textAt(quint64 address)
    {
        const quint64 offset = offsetOf(address);
        return offset != 0 ? m_reader.text(offset) : QString();
    }

    QStringList moduleNames(quint64 table, quint64 rowSize, quint64 nameField)
    {
        QStringList names;
        for (quint64 i = 0; table != 0 && i < maxTableEntries; ++i) {
            const QString name = textAt(m_reader.u32(table + i * rowSize + nameField));
            if (name.isEmpty())
                break;
            names.append(name);
        }
        return names;
    }

    /// The offset of a resource directory's child: the one with this id, or the first. 0 if there is none.
    quint64 resourceChild(quint64 root, quint64 node, std::optional<quint32> id = {})
    {
        const quint64 count = node != 0 ? m_reader.u16(node + 12) + m_reader.u16(node + 14) : 0;
        for (quint64 i = 0; i < std::min(count, maxTableEntries); ++i) {
            const quint64 row = node + 16 + i * 8;
            if (!id || m_reader.u32(row) == *id)
                return root + (m_reader.u32(row + 4) & 0x7fffffffU);
        }
        return 0;
    }

    QByteArray versionResource()
    {
        constexpr quint32 versionType = 16;
        const quint64 root = directory(Resources);
        const quint64 entry = resourceChild(root, resourceChild(root, resourceChild(root, root, versionType)));
        const quint64 data = entry != 0 ? offsetOf(m_reader.u32(entry)) : 0;
        return data != 0 ? m_reader.bytes(data, std::min<quint64>(m_reader.u32(entry + 4), 0xffff)) : QByteArray();
    }

    ByteReader& m_reader;
    quint64 m_directories = 0;
    QList<Section> m_sections;
};

} // namespace

BinaryInfo readPe(ByteReader& reader)
{
    return PeFile(reader).read();
}

} // namespace gpuready
