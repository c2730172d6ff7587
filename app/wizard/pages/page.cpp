#include "wizard/pages/page.h"

#include "common/tr.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace gpuready::wizard {
namespace {

constexpr int spacing = 12;

} // namespace

Page::Page(Session& session)
    : m_session(session), m_heading(new MarkedText(Mark::Info, {}, Text::Style::Heading)), m_body(new QVBoxLayout)
{
    m_heading->setObjectName("heading");
    auto* content = new QWidget;
    content->setLayout(m_body);
    m_body->setContentsMargins(0, 0, 4, 0);
    m_body->setSpacing(spacing);
    m_body->addStretch();

    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setAccessibleName(Tr::tr("Page contents"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 8, 0);
    column->setSpacing(spacing);
    column->addWidget(m_heading);
    column->addWidget(scroll, 1);
}

void Page::addToBody(QWidget* widget, int stretch)
{
    m_body->insertWidget(m_body->count() - 1, widget, stretch);
}

void Page::addToFooter(QWidget* widget)
{
    layout()->addWidget(widget);
}

Column::Column()
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(spacing);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Column::clear()
{
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void Column::add(QWidget* widget)
{
    layout()->addWidget(widget);
}

} // namespace gpuready::wizard
