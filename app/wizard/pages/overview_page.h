#pragma once

#include "wizard/pages/page.h"

class QDialog;
class QPushButton;
class QTreeWidget;

namespace gpuready::wizard {

class ChainView;

class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);

    QString name() const override;
    QString nextText() const override;
    bool isComplete() const override;
    int nextId() const override;
    void initializePage() override { refresh(); }

signals:
    /// The session has a new goal, to be planned.
    void planRequested();

private:
    void askForGoal(QDialog* dialog);
    QWidget* makeTools();
    void refresh();
    void listPythons(const Diagnosis& diagnosis);
    /// Either may be null.
    std::pair<const EnvironmentReport*, const FrameworkReport*> selection() const;
    void showSelection();
    void showSearch();
    void browseForPython();

    Text* m_advice;
    MarkedText* m_error;
    ChainView* m_chain;
    QTreeWidget* m_pythons;
    Text* m_users;
    QPushButton* m_which;
    QPushButton* m_clearOld;
};

} // namespace gpuready::wizard
