#pragma once

#include <QPushButton>

#include <functional>

namespace gpuready::wizard {

/// A button that Enter does not press by accident. `name` is its objectName.
QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& onClick);

/// Makes a button the one that catches the eye.
void emphasize(QAbstractButton* button);

/// The widgets side by side, starting at the left.
QWidget* row(const QList<QWidget*>& widgets);

} // namespace gpuready::wizard
