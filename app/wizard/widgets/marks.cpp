#include "wizard/widgets/marks.h"

#include "common/tr.h"

#include <QPainter>

namespace gpuready::wizard {

QColor mutedText(const QPalette& palette)
{
    const QColor text = palette.color(QPalette::WindowText);
    const QColor window = palette.color(QPalette::Window);
    const auto mix = [](int a, int b) { return (a * 7 + b * 3) / 10; };
    return {mix(text.red(), window.red()), mix(text.green(), window.green()), mix(text.blue(), window.blue())};
}

QColor colorOf(Mark mark, const QPalette& palette)
{
    const bool dark = palette.color(QPalette::Window).lightness() < 128;
    switch (mark) {
    case Mark::Good:
        return dark ? QRgb(0x4cc366) : QRgb(0x1a7f37);
    case Mark::Bad:
        return dark ? QRgb(0xff7b72) : QRgb(0xcf222e);
    case Mark::Warning:
        return dark ? QRgb(0xe3b341) : QRgb(0x9a6700);
    case Mark::Info:
    case Mark::Working:
    case Mark::Step:
        return dark ? QRgb(0x6cb0ff) : QRgb(0x1a63d6);
    case Mark::Unknown:
        break;
    }
    return mutedText(palette);
}

void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QPalette& palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // From here on the box is 100 units wide.
    painter.translate(box.topLeft());
    painter.scale(box.width() / 100, box.height() / 100);
    const QColor color = colorOf(mark, palette);
    const QPen outline(color, 8, mark == Mark::Unknown ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.setPen(outline);
    painter.setBrush(mark == Mark::Unknown || mark == Mark::Working ? QBrush() : QBrush(color));
    if (mark == Mark::Bad)
        painter.drawPolygon(QPolygonF({{50, 4}, {96, 50}, {50, 96}, {4, 50}}));
    else if (mark == Mark::Warning)
        painter.drawPolygon(QPolygonF({{50, 10}, {94, 88}, {6, 88}}));
    else
        painter.drawEllipse(QPointF(50, 50), 41, 41);

    painter.setPen(QPen(palette.color(QPalette::Window), 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (mark == Mark::Good) {
        painter.drawPolyline(QPolygonF({{30, 52}, {44, 66}, {71, 36}}));
    } else if (mark == Mark::Step) {
        painter.drawPolyline(QPolygonF({{43, 31}, {62, 50}, {43, 69}}));
    } else if (mark == Mark::Bad) {
        painter.drawLines(QList<QLineF>{{37, 37, 63, 63}, {63, 37, 37, 63}});
    } else if (mark == Mark::Warning) {
        painter.drawLines(QList<QLineF>{{50, 38, 50, 58}, {50, 75, 50, 75.5}});
    } else if (mark == Mark::Info) {
        painter.drawLines(QList<QLineF>{{50, 29, 50, 29.5}, {50, 47, 50, 71}});
    } else if (mark == Mark::Working) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(QPointF(50, 50), 20, 20);
    }
    painter.restore();
}

QIcon iconOf(Mark mark, const QPalette& palette)
{
    QIcon icon;
    for (const int size : {16, 24, 32, 48}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintMark(painter, pixmap.rect(), mark, palette);
        painter.end();
        icon.addPixmap(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
    }
    return icon;
}

QString nameOf(Mark mark)
{
    return QStringList{Tr::tr("OK"),       Tr::tr("Problem"), Tr::tr("Warning"), Tr::tr("Note"),
                       Tr::tr("Not sure"), Tr::tr("Working"), Tr::tr("Step")}[int(mark)];
}

} // namespace gpuready::wizard
