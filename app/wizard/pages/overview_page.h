#pragma once

#include "wizard/pages/page.h"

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

private:
    void refresh();
    void listPythons(const Diagnosis& diagnosis);
    void showChain();
    void browseForPython();

    Text* m_advice;
    MarkedText* m_error;
    ChainView* m_chain;
    QTreeWidget* m_pythons;
};

} // namespace gpuready::wizard
