#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace gpuready {

/// By its byte-order mark, else as UTF-8. Other bytes become U+FFFD, and line ends "\n".
QString decodeText(const QByteArray& bytes);

/// A regular expression in which ^ and $ match at each line. Each pattern is compiled once.
QRegularExpression compiled(const QString& pattern);
/// The same for a pattern that has to match all of a name, in any case.
QRegularExpression wholeName(const QString& pattern);

/// The first capture of a compiled() pattern, or an empty string.
QString firstCapture(const QString& text, const QString& pattern);

/// Chinese puts no space between sentences.
QString joinSentences(const QStringList& sentences);

/// A command as people type it. For showing only: programs are always started with a list of words.
QString commandText(const QStringList& words);

/// "465 MB"
QString sizeText(qint64 bytes);

} // namespace gpuready
