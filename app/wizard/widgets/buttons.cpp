#include "wizard/widgets/buttons.h"

#include <QHBoxLayout>

namespace gpuready::wizard {

QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& onClick)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    // Queued, because the handler may rebuild the page that the button is on.
    QObject::connect(button, &QPushButton::clicked, button, onClick, Qt::QueuedConnection);
    return button;
}

void emphasize(QAbstractButton* button)
{
    button->setStyleSheet(
        "QPushButton { background: #1a63d6; color: white; font-weight: bold; padding: 5px 16px;"
        "              border: 2px solid transparent; border-radius: 5px; outline: none; }"
        "QPushButton:hover { background: #1554b8; }"
        "QPushButton:pressed { background: #10448f; }"
        "QPushButton:focus { border-color: palette(window-text); }"
        "QPushButton:disabled { background: rgba(128, 128, 128, 60); color: rgba(128, 128, 128, 220); }");
}

QWidget* row(const QList<QWidget*>& widgets)
{
    auto* box = new QWidget;
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    bool stretches = false;
    for (QWidget* widget : widgets) {
        const bool takesTheRest = widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        layout->addWidget(widget, takesTheRest ? 1 : 0);
        stretches |= takesTheRest;
    }
    if (!stretches)
        layout->addStretch();
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return box;
}

} // namespace gpuready::wizard
