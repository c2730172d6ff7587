#include "wizard/widgets/text.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QToolButton>
#include <QVBoxLayout>
#include <QtMath>

namespace gpuready::wizard {
namespace {

/// Showing a widget that has no parent yet would open it as a window.
void showIf(QWidget* widget, bool shown)
{
    if (!shown || widget->parentWidget())
        widget->setVisible(shown);
}

} // namespace

Text::Text(const QString& text, Style style) : m_style(style)
{
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setFocusPolicy(Qt::ClickFocus);
    setOpenExternalLinks(true);
    setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);

    QFont styled = font();
    if (style == Style::Heading)
        styled.setPointSizeF(styled.pointSizeF() * 1.45);
    styled.setBold(style == Style::Heading || style == Style::Strong);
    setFont(styled);
    applyColors();
    setFixedHeight(fontMetrics().height());
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height())); });
    display(text);
}

void Text::display(const QString& text)
{
    setCurrentCharFormat({});
    setPlainText(text);
    setAccessibleName(text.section(u'\n', 0, 0));
    showIf(this, !text.isEmpty());
}

void Text::displayWithLinks(const QString& text)
{
    display(text);
    static const QRegularExpression address(R"(https://[\w./-]*\w)");
    for (const auto& match : address.globalMatch(text)) {
        QTextCursor cursor(document());
        cursor.setPosition(int(match.capturedStart()));
        cursor.setPosition(int(match.capturedEnd()), QTextCursor::KeepAnchor);
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref(match.captured());
        link.setFontUnderline(true);
        link.setForeground(colorOf(Mark::Info, palette()));
        cursor.mergeCharFormat(link);
        setFocusPolicy(Qt::StrongFocus);
    }
}

void Text::applyColors()
{
    const QPalette application = QApplication::palette();
    const QColor color = m_style == Style::Muted ? mutedText(application) : application.color(QPalette::WindowText);
    if (palette().color(QPalette::Text) == color)
        return;
    QPalette own;
    own.setColor(QPalette::Text, color);
    setPalette(own);
}

void Text::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        applyColors();
    QTextBrowser::changeEvent(event);
}

MarkedText::MarkedText(Mark mark, const QString& text, Text::Style style)
    : m_mark(mark), m_text(new Text({}, style)), m_markSize(m_text->fontMetrics().height() + 2)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(m_markSize + 10, 1, 0, 1);
    column->setSpacing(4);
    column->addWidget(m_text);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    display(mark, text);
}

void MarkedText::display(Mark mark, const QString& text)
{
    m_mark = mark;
    m_text->display(text);
    setAccessibleName(nameOf(mark));
    showIf(this, !text.isEmpty());
    update();
}

void MarkedText::addBelow(QWidget* widget)
{
    layout()->addWidget(widget);
}

void MarkedText::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintMark(painter, QRectF(0, 0, m_markSize, m_markSize), m_mark, palette());
}

QWidget* disclosure(const QString& title, const QString& text)
{
    auto* box = new QWidget;
    auto* button = new QToolButton;
    auto* content = new Text(text, Text::Style::Muted);
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(button);
    column->addWidget(content);
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    content->hide();
    content->setFocusPolicy(Qt::StrongFocus);
    content->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    button->setText(title);
    button->setCheckable(true);
    button->setAutoRaise(true);
    button->setArrowType(Qt::RightArrow);
    button->setIconSize({10, 10});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::toggled, content, [button, content](bool open) {
        button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(open);
    });
    return box;
}

} // namespace gpuready::wizard
