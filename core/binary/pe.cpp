#include "binary/formats.h"

namespace gpuready {
namespace {

enum Directory : quint64 { Exports = 0, Imports = 1, Resources = 2, DelayImports = 13 };

QString peArchitecture(quint16 machine)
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
    explicit PeFile(ByteReader& reader) : m_reader(reader), m_header(reader.u32(0x3c))
    {
        if (reader.u32(m_header) != 0x4550)
            return;
        const quint64 optionalHeader = m_header + 24;
        m_is64Bit = reader.u16(optionalHeader) == 0x20b;
        m_directories = optionalHeader + (m_is64Bit ? 112 : 96);
        readSections(optionalHeader + reader.u16(m_header + 20), reader.u16(m_header + 6));
    }

    BinaryInfo read()
    {
        if (m_directories == 0)
            return {.damage = Damage::NotABinary};

        BinaryInfo info{.architecture = peArchitecture(m_reader.u16(m_header + 4))};
        const quint16 linker = m_reader.u16(m_header + 26);
        info.linkerVersion = {linker & 0xff, linker >> 8};
        if (const quint64 exports = directory(Exports))
            info.ownName = textAt(m_reader.u32(exports + 12));
        info.imports = moduleNames(directory(Imports), 20, 12);
        info.delayImports = moduleNames(directory(DelayImports), 32, 4);
        const QByteArray resource = versionResource();
        info.fileVersion = fixedFileVersion(resource);
        info.description = versionString(resource, u"FileDescription");
        return info;
    }

    ImportedSymbols imports(const QStringList& libraries)
    {
        ImportedSymbols symbols;
        const quint64 table = m_is64Bit ? directory(Imports) : 0;
        const QStringList names = moduleNames(table, 20, 12);
        for (quint64 i = 0; i < quint64(names.size()); ++i) {
            const QString& name = names[qsizetype(i)];
            if (!libraries.contains(name) || symbols.value(name).size() > qsizetype(maxTableEntries))
                continue;
            // Some linkers leave the lookup table out. On disk the address table says the same.
            const quint32 lookup = m_reader.u32(table + i * 20);
            symbols[name] += importedNames(offsetOf(lookup != 0 ? lookup : m_reader.u32(table + i * 20 + 16)));
        }
        return symbols;
    }

    QStringList absent(QStringList symbols)
    {
        const quint64 exports = directory(Exports);
        if (exports == 0)
            return symbols;
        const quint64 firstOrdinal = m_reader.u32(exports + 16);
        const quint64 ordinals = m_reader.u32(exports + 20);
        const quint64 count = std::min<quint64>(m_reader.u32(exports + 24), maxSymbols);
        const QByteArray addresses = m_reader.bytes(offsetOf(m_reader.u32(exports + 32)), count * 4);
        const auto nameAt = [&](qsizetype index) {
            return textAt(qFromLittleEndian<quint32>(addresses.constData() + index * 4), maxSymbolLength);
        };
        symbols.removeIf([&](const QString& symbol) {
            if (symbol.startsWith(u'#'))
                return symbol.mid(1).toUInt() - firstOrdinal < ordinals;
            // The names are sorted, and the loader relies on that too.
            qsizetype low = 0;
            for (qsizetype high = addresses.size() / 4; low < high;) {
                const qsizetype middle = (low + high) / 2;
                const int order = nameAt(middle).compare(symbol);
                if (order == 0)
                    return true;
                if (order < 0)
                    low = middle + 1;
                else
                    high = middle;
            }
            return false;
        });
        return symbols;
    }

    Extent section(const QString& name)
    {
        constexpr quint64 nameLength = 8;
        for (const Section& candidate : std::as_const(m_sections)) {
            if (m_reader.text(candidate.row, nameLength) == name.left(nameLength))
                return {candidate.offset, candidate.size};
        }
        return {};
    }

private:
    struct Section {
        quint64 row;
        quint64 address;
        quint64 size;
        quint64 offset;
    };

    void readSections(quint64 table, quint64 count)
    {
        for (quint64 i = 0; i < std::min(count, maxTableEntries) && !m_reader.ranPastEnd(); ++i) {
            const quint64 row = table + i * 40;
            const Section section{row, m_reader.u32(row + 12), m_reader.u32(row + 16), m_reader.u32(row + 20)};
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
        const quint32 count = m_directories != 0 ? m_reader.u32(m_directories - 4) : 0;
        return index < count ? offsetOf(m_reader.u32(m_directories + index * 8)) : 0;
    }

    QString textAt(quint64 address, quint64 maxLength = 512)
    {
        const quint64 offset = offsetOf(address);
        return offset != 0 ? m_reader.text(offset, maxLength) : QString();
    }

    QStringList importedNames(quint64 table)
    {
        QStringList names;
        for (quint64 i = 0; table != 0 && i < maxTableEntries; ++i) {
            const quint64 entry = m_reader.u64(table + i * 8);
            if (entry == 0)
                break;
            const bool byOrdinal = entry >> 63U != 0;
            names.append(byOrdinal ? u'#' + QString::number(entry & 0xffffU) : textAt(entry + 2, maxSymbolLength));
        }
        return names;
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
    quint64 m_header;
    bool m_is64Bit = false;
    quint64 m_directories = 0;
    QList<Section> m_sections;
};

} // namespace

BinaryInfo readPe(ByteReader& reader)
{
    return PeFile(reader).read();
}

ImportedSymbols readPeImports(ByteReader& reader, const QStringList& libraries)
{
    return PeFile(reader).imports(libraries);
}

QStringList findAbsentInPe(ByteReader& reader, const QStringList& symbols)
{
    return PeFile(reader).absent(symbols);
}

Extent findPeSection(ByteReader& reader, const QString& name)
{
    return PeFile(reader).section(name);
}

} // namespace gpuready
