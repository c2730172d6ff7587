#include "binary/loader_cache.h"

#include <QStringList>
#include <QtEndian>

namespace gpuready {

QHash<QString, QStringList> readLoaderCache(const QByteArray& bytes)
{
    constexpr qsizetype headerSize = 48;
    constexpr qsizetype rowSize = 24;
    constexpr quint32 architectureFlags = 0xff00;

    // Before glibc 2.32 a table in an older format comes first.
    const qsizetype header = bytes.indexOf("glibc-ld.so.cache1.1");
    if (header < 0 || bytes.size() - header < headerSize)
        return {};
    const auto number = [&](qsizetype at) { return qFromLittleEndian<quint32>(bytes.constData() + at); };
    const auto text = [&](qsizetype at) {
        const qsizetype start = std::min(header + number(at), bytes.size());
        const char* characters = bytes.constData() + start;
        return QString::fromUtf8(characters, qsizetype(qstrnlen(characters, 4096)));
    };

    QHash<QString, QStringList> paths;
    const qsizetype count = std::min<qsizetype>(number(header + 20), (bytes.size() - header - headerSize) / rowSize);
    for (qsizetype i = 0; i < count; ++i) {
        const qsizetype row = header + headerSize + i * rowSize;
        const bool is32Bit = (number(row) & architectureFlags) == 0;
        if (!is32Bit)
            paths[text(row + 4)].append(text(row + 8));
    }
    return paths;
}

} // namespace gpuready
