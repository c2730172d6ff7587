#pragma once

#include "wizard/session.h"
#include "wizard/widgets/text.h"

#include <QWizardPage>

class QVBoxLayout;

namespace gpuready::wizard {

enum PageId { OverviewId, FindingsId, PlanId, ProgressId, ResultId };

/// A heading, a body that scrolls on a small screen, and a footer that always shows.
class Page : public QWizardPage {
    Q_OBJECT

public:
    /// Goes into the window's title, where a screen reader announces it.
    virtual QString name() const = 0;
    /// What the wizard's Next button says here.
    virtual QString nextText() const { return {}; }

signals:
    void actionRequested(gpuready::wizard::Action action, std::optional<int> repairId = {});

protected:
    explicit Page(Session& session);

    Session& session() const { return m_session; }
    MarkedText* heading() const { return m_heading; }
    void addToBody(QWidget* widget, int stretch = 0);
    void addToFooter(QWidget* widget);

private:
    Session& m_session;
    MarkedText* m_heading;
    QVBoxLayout* m_body;
};

/// A column of widgets that is filled anew whenever its content changes.
class Column : public QWidget {
    Q_OBJECT

public:
    Column();
    void clear();
    void add(QWidget* widget);
};

} // namespace gpuready::wizard
