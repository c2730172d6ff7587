#pragma once

#include "common/tr.h"
#include "wizard/pages/page.h"

#include <QElapsedTimer>
#include <QTimer>

class QListWidget;
class QPlainTextEdit;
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
    void showStep(const Progress& progress);
    void showAmount();

    Text* m_note;
    /// What the user has to do before the work goes on.
    MarkedText* m_request;
    QListWidget* m_steps;
    QProgressBar* m_bar;
    Text* m_pace;
    QPlainTextEdit* m_output;
    Progress m_latest;
    QElapsedTimer m_stepClock;
    /// A copy reports every megabyte; the screen needs ten updates a second.
    QTimer m_redraw;
};

} // namespace gpuready::wizard
