#include "wizard/widgets/search_view.h"

#include "common/tr.h"
#include "wizard/widgets/text.h"

#include <QPainter>
#include <QVBoxLayout>

namespace gpuready::wizard {
namespace {

using Outcome = SearchRow::Outcome;

/// A PATH can have sixty entries, so a longer run of folders without the file is folded.
constexpr qsizetype longestUnfoldedRun = 3;

QString placeOf(const SearchRow& row, Platform platform)
{
    return row.reason ? row.folder + "  ·  " + reasonText(*row.reason, platform) : row.folder;
}

} // namespace

SearchView::SearchView(const SearchAnswer& answer, Platform platform)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(fontMetrics().height() * 5 / 2, 4, 0, 4);
    column->setSpacing(fontMetrics().height() / 2);
    setAccessibleName(Tr::tr("The folders in search order"));

    const QList<SearchRow>& rows = answer.rows;
    for (qsizetype i = 0; i < rows.size();) {
        qsizetype run = 0;
        while (i + run < rows.size() && rows[i + run].outcome == Outcome::Empty)
            ++run;
        const qsizetype count = run > longestUnfoldedRun ? run : 1;
        addStop(rows.mid(i, count), platform);
        i += count;
    }
}

void SearchView::addStop(const QList<SearchRow>& rows, Platform platform)
{
    const SearchRow& row = rows.first();
    auto* label = new QWidget;
    auto* lines = new QVBoxLayout(label);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(0);
    if (rows.size() > 1) {
        QStringList places;
        for (const SearchRow& folded : rows)
            places.append(placeOf(folded, platform));
        lines->addWidget(disclosure(Tr::tr("%1 folders without it").arg(rows.size()), places.join(u'\n')));
    } else {
        const Text::Style ofCopy = row.outcome == Outcome::Wins ? Text::Style::Strong : Text::Style::Body;
        lines->addWidget(new Text(placeOf(row, platform), row.outcome == Outcome::Empty ? Text::Style::Muted : ofCopy));
        if (row.outcome != Outcome::Empty)
            lines->addWidget(
                new Text(rowText(row), row.outcome == Outcome::Wins ? Text::Style::Body : Text::Style::Muted));
    }
    layout()->addWidget(label);
    m_stops.append({label, row.outcome, !row.fault.isEmpty()});
}

void SearchView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal line = fontMetrics().height();
    const auto centreOf = [&](const Stop& stop) { return QPointF(line * 1.1, stop.label->y() + line * 0.6); };
    const QColor muted = mutedText(palette());

    bool ended = false;
    for (qsizetype i = 1; i < m_stops.size() && m_stops[i].outcome != Outcome::NotSearched; ++i) {
        ended |= m_stops[i - 1].outcome == Outcome::Wins;
        painter.setPen(ended ? QPen(muted, 1, Qt::DotLine) : QPen(colorOf(Mark::Step, palette()), 3));
        painter.drawLine(centreOf(m_stops[i - 1]), centreOf(m_stops[i]));
    }
    for (const Stop& stop : std::as_const(m_stops)) {
        const qreal radius =
            line * (stop.outcome == Outcome::Empty ? 0.22 : (stop.outcome == Outcome::Wins ? 0.75 : 0.55));
        const QRectF box(centreOf(stop) - QPointF(radius, radius), QSizeF(radius * 2, radius * 2));
        painter.setPen(stop.outcome == Outcome::Empty ? QPen(muted, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(palette().window());
        painter.drawEllipse(box);
        if (stop.outcome == Outcome::Wins)
            paintMark(painter, box, stop.isFaulty ? Mark::Bad : Mark::Good, palette());
        else if (stop.outcome != Outcome::Empty)
            paintMark(painter, box, stop.isFaulty ? Mark::Warning : Mark::Info, palette());
    }
}

} // namespace gpuready::wizard
