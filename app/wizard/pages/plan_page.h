#pragma once

#include "wizard/pages/page.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace gpuready::wizard {

class PlanPage : public Page {
    Q_OBJECT

public:
    explicit PlanPage(Session& session);

    QString name() const override;
    QString nextText() const override;
    bool isComplete() const override;
    int nextId() const override { return ProgressId; }
    void initializePage() override { session().plan(); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeChoices();
    void refresh();
    void showPlan(const PlanView& view);
    void showOutlook(const Outlook& outlook);
    void askForSetup(const QString& python);
    void watchDownloads();
    void showLicenses(const Plan& plan);

    Text* m_cost;
    Column* m_steps;
    QComboBox* m_target;
    Text* m_sources;
    QPushButton* m_clearSources = nullptr;
    Text* m_licenses;
    QCheckBox* m_accept;
    /// Why the data could not be moved.
    QString m_moveError;
};

} // namespace gpuready::wizard
