#pragma once

#include <QIODevice>
#include <QtEndian>

namespace gpuready {

/// Little-endian reads at any offset. A read past the end gives zeros and is remembered,
/// so a parser needs one check at its end instead of one at each field.
class ByteReader {
public:
    explicit ByteReader(QIODevice& file) : m_file(file), m_size(quint64(file.size())) {}

    quint64 size() const { return m_size; }
    bool ranPastEnd() const { return m_ranPastEnd; }

    bool require(quint64 offset, quint64 length)
    {
        const bool inside = offset <= m_size && length <= m_size - offset;
        m_ranPastEnd |= !inside;
        return inside;
    }

    QByteArray bytes(quint64 offset, quint64 length)
    {
        return require(offset, length) && m_file.seek(qint64(offset)) ? m_file.read(qint64(length)) : QByteArray();
    }

    quint16 u16(quint64 offset) { return number<quint16>(offset); }
    quint32 u32(quint64 offset) { return number<quint32>(offset); }
    quint64 u64(quint64 offset) { return number<quint64>(offset); }

    QString text(quint64 offset, quint64 maxLength = 512)
    {
        if (!require(offset, 1))
            return {};
        return QString::fromUtf8(bytes(offset, std::min(maxLength, m_size - offset)).constData());
    }

private:
    template <typename T>
    T number(quint64 offset)
    {
        const QByteArray data = bytes(offset, sizeof(T));
        return data.size() == sizeof(T) ? qFromLittleEndian<T>(data.constData()) : 0;
    }

    QIODevice& m_file;
    quint64 m_size;
    bool m_ranPastEnd = false;
};

} // namespace gpuready
