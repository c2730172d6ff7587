#pragma once

#include "wizard/pages/page.h"

#include <QElapsedTimer>

class QListWidget;
class QProgressBar;

namespace gpuready::wizard {

class ProgressPage : public Page {
    Q_OBJECT

public:
    explicit ProgressPage(Session& session);

    QString name() const override { return Tr::tr("Working"); }
    bool isComplete() const override { return false; }
    int nextId() const override { return ResultId; }

    void begin(Action action);
    void showCancelling();

private:
    void showProgress(const Progress& progress);

    Text* m_note;
    QListWidget* m_steps;
    QProgressBar* m_bar;
    Text* m_pace;
    QElapsedTimer m_stepClock;
};

} // namespace gpuready::wizard
