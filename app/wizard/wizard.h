#pragma once

#include "wizard/session.h"

#include <QWizard>

namespace gpuready::wizard {

class ProgressPage;

/// The window: which page follows which, and which buttons each has.
class Wizard : public QWizard {
    Q_OBJECT

public:
    explicit Wizard(Session& session);

    /// Leads from any page to the progress page.
    void begin(Action action, std::optional<int> repairId = {});
    int nextId() const override;
    bool validateCurrentPage() override { return true; }
    /// Cancel, Esc and the window's own close button. During an action they wait for its rollback.
    void reject() override;

signals:
    void languageRequested(const QString& language);

protected:
    void initializePage(int id) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// As begin(), but asks first if an undo would break something.
    void request(Action action, std::optional<int> repairId);
    bool canCancel() const { return m_action != Action::Undo || m_isWaiting; }
    void addPages();
    void addSideButtons();
    void updateFrame();
    void showResult();

    Session& m_session;
    ProgressPage* m_progress;
    /// Set while begin() steers to the progress page.
    std::optional<std::pair<Action, std::optional<int>>> m_requested;
    /// Set while the overview leads straight to the plan of a new environment or a kit.
    bool m_plansGoal = false;
    Action m_action = Action::Verify;
    QList<WizardButton> m_layout;
    bool m_closeWhenDone = false;
    /// The action waits for the user to close a program.
    bool m_isWaiting = false;
};

} // namespace gpuready::wizard
