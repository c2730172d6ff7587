#pragma once

#include <QIcon>
#include <QPalette>

class QPainter;

namespace gpuready::wizard {

/// Each mark has a shape of its own, so that colour is never the only sign.
enum class Mark {
    Good,    ///< a circle with a tick
    Bad,     ///< a diamond with a cross
    Warning, ///< a triangle
    Info,    ///< a circle with an "i"
    Unknown, ///< a dashed ring
    Working, ///< a ring with a dot
    Step     ///< a circle with an arrow
};

/// Readable on the palette's window colour, light or dark.
QColor colorOf(Mark mark, const QPalette& palette);
QColor mutedText(const QPalette& palette);
void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QPalette& palette);
QIcon iconOf(Mark mark, const QPalette& palette);
/// For screen readers.
QString nameOf(Mark mark);

} // namespace gpuready::wizard
