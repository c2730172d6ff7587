#pragma once

#include <QDialog>

namespace gpuready::wizard {

/// The version, and the licences of gpuready and of the libraries that it uses.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace gpuready::wizard
