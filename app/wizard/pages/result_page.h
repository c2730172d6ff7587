#pragma once

#include "common/tr.h"
#include "wizard/pages/page.h"

namespace gpuready::wizard {

class ResultPage : public Page {
    Q_OBJECT

public:
    explicit ResultPage(Session& session);

    QString name() const override { return Tr::tr("Result"); }
    int nextId() const override { return -1; }
    void initializePage() override;

signals:
    void restartRequested();
    void findingsRequested();

private:
    void showFailure(const Error& error);
    void showUndo(const UndoReport& report);
    void showOutcome(const ActionResult& result, const Survey& survey);
    void showHeadline(const ActionResult& result, const Diagnosis& diagnosis);
    void showProofs(const QList<Proof>& proofs);

    Column* m_content;
    Column* m_buttons;
};

} // namespace gpuready::wizard
