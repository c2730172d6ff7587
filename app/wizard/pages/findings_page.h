#pragma once

#include "wizard/pages/page.h"

namespace gpuready::wizard {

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
