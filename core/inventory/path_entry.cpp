#include "inventory/path_entry.h"

#include <QRegularExpression>

namespace gpuready {

QStringList mendPathEntry(const QString& entry)
{
    // U+202A to U+202E come along when a path is copied from Explorer's Security tab.
    static const QRegularExpression stray(R"(^[\s\x{202a}-\x{202e}\x{feff}'\x{201c}\x{201d}]+|"|)"
                                          R"([\s\x{202a}-\x{202e}\x{feff}'\x{201c}\x{201d}"]+$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression fileName(R"([\\/][^\\/]+\.dll$)", QRegularExpression::CaseInsensitiveOption);
    QStringList pieces;
    for (QString piece : entry.split(QChar(0xff1b))) {
        piece = piece.remove(stray).trimmed().remove(fileName);
        if (!piece.isEmpty())
            pieces.append(piece);
    }
    return pieces;
}

bool isCudaFolderName(const QString& path)
{
    static const QRegularExpression pattern(
        R"((?<![\\/]Users|[\\/]home)[\\/](cuda|cudnn)([-_ ]?v?\d[\w.-]*|-(windows|linux)-[\w.-]+)?)"
        R"(([\\/](v?\d[\d.]*|bin|x64|lib|lib64|include|libnvvp|extras|cupti|nvvm))*[\\/]?$)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(path).hasMatch();
}

} // namespace gpuready
