#pragma once

#include "common/tr.h"
#include "wizard/pages/page.h"

namespace gpuready::wizard {

/// Its sentence, its advice and, one click away, its evidence. Links are only for what our own scan says.
MarkedText* describeFinding(const Finding& finding, bool withLinks);

class FindingsPage : public Page {
    Q_OBJECT

public:
    explicit FindingsPage(Session& session);

    QString name() const override { return Tr::tr("Findings"); }
    QString nextText() const override { return Tr::tr("Show the &repair"); }
    int nextId() const override;
    void initializePage() override;

private:
    Column* m_findings;
};

} // namespace gpuready::wizard
