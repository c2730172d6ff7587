#include "binary/binary_info.h"

#include "binary/formats.h"
#include "wording/files.h"

namespace gpuready {
namespace {

Damage classifyOtherContent(const QByteArray& start)
{
    if (start.isEmpty())
        return Damage::Empty;
    if (start.startsWith("version https://git-lfs"))
        return Damage::LfsPointer;
    const QByteArray lower = start.toLower();
    if (lower.contains("<html") || lower.contains("<!doctype") || lower.contains("<?xml"))
        return Damage::WebPage;
    return Damage::NotABinary;
}

} // namespace

BinaryInfo readBinary(QIODevice& file, BinaryFormat expected)
{
    ByteReader reader(file);
    const QByteArray start = reader.bytes(0, std::min<quint64>(reader.size(), 512));
    const bool startsAsPe = start.startsWith("MZ");
    if (!startsAsPe && !start.startsWith("\177ELF"))
        return {.damage = classifyOtherContent(start)};
    if (startsAsPe != (expected == BinaryFormat::Pe))
        return {.architecture = startsAsPe ? QString("windows") : QString("linux")};

    BinaryInfo info = startsAsPe ? readPe(reader) : readElf(reader);
    if (reader.ranPastEnd())
        return {.damage = Damage::CutShort};
    return info;
}

QString describe(Damage damage)
{
    switch (damage) {
    case Damage::None:
        break;
    case Damage::Unreadable:
        return say::damageUnreadable();
    case Damage::Empty:
        return say::damageEmpty();
    case Damage::CutShort:
        return say::damageCutShort();
    case Damage::WebPage:
        return say::damageWebPage();
    case Damage::LfsPointer:
        return say::damageLfsPointer();
    case Damage::NotABinary:
        return say::damageNoBinary();
    }
    return {};
}

} // namespace gpuready
