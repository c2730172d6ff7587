#include "binary/formats.h"

namespace gpuready {
namespace {

enum SegmentType : quint32 { Loadable = 1, Dynamic = 2 };
enum Tag : quint64 { End = 0, Needed = 1, StringTable = 5, Soname = 14, Rpath = 15, Runpath = 29 };

struct Segment {
    quint32 type;
    quint64 offset;
    quint64 address;
    quint64 size;
};

QString elfArchitecture(quint16 machine)
{
    switch (machine) {
    case 62:
        return "x86_64";
    case 3:
        return "x86";
    case 183:
        return "arm64";
    default:
        return "other";
    }
}

QList<Segment> readSegments(ByteReader& reader)
{
    const quint64 table = reader.u64(32);
    const quint64 rowSize = reader.u16(54);
    const quint64 count = std::min<quint64>(reader.u16(56), maxTableEntries);
    QList<Segment> segments;
    for (quint64 i = 0; i < count && !reader.ranPastEnd(); ++i) {
        const quint64 row = table + i * rowSize;
        const Segment segment{reader.u32(row), reader.u64(row + 8), reader.u64(row + 16), reader.u64(row + 32)};
        if ((segment.type == Loadable || segment.type == Dynamic) && segment.size > 0 &&
            reader.require(segment.offset, segment.size))
            segments.append(segment);
    }
    return segments;
}

QList<std::pair<quint64, quint64>> readDynamicTags(ByteReader& reader, const QList<Segment>& segments)
{
    QList<std::pair<quint64, quint64>> tags;
    const auto dynamic = std::ranges::find(segments, Dynamic, &Segment::type);
    for (quint64 i = 0; dynamic != segments.end() && i < std::min(dynamic->size / 16, maxTableEntries); ++i) {
        const quint64 tag = reader.u64(dynamic->offset + i * 16);
        if (tag == End)
            break;
        tags.append({tag, reader.u64(dynamic->offset + i * 16 + 8)});
    }
    return tags;
}

quint64 offsetOf(const QList<Segment>& segments, quint64 address)
{
    for (const Segment& segment : segments) {
        if (segment.type == Loadable && address >= segment.address && address - segment.address < segment.size)
            return segment.offset + address - segment.address;
    }
    return 0;
}

} // namespace

BinaryInfo readElf(ByteReader& reader)
{
    BinaryInfo info{.architecture = elfArchitecture(reader.u16(18))};
    // CUDA exists for 64-bit little-endian systems only: of any other file the architecture says enough.
    if (reader.u16(4) != 0x0102) {
        if (info.architecture != "x86")
            info.architecture = "other";
        return info;
    }

    const QList<Segment> segments = readSegments(reader);
    const auto tags = readDynamicTags(reader, segments);
    quint64 strings = 0;
    for (const auto& [tag, value] : tags) {
        if (tag == StringTable)
            strings = offsetOf(segments, value);
    }
    if (strings == 0)
        return info;

    constexpr quint64 maxSearchPathLength = 16384;
    for (const auto& [tag, value] : tags) {
        if (tag == Needed)
            info.imports.append(reader.text(strings + value));
        else if (tag == Soname)
            info.ownName = reader.text(strings + value);
        else if (tag == Rpath)
            info.rpath = reader.text(strings + value, maxSearchPathLength).split(u':', Qt::SkipEmptyParts);
        else if (tag == Runpath)
            info.runpath = reader.text(strings + value, maxSearchPathLength).split(u':', Qt::SkipEmptyParts);
    }
    return info;
}

} // namespace gpuready
