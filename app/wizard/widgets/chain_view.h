#pragma once

#include "wizard/chain.h"

#include <QWidget>

namespace gpuready::wizard {

/// Draws the chain from the card to the framework. The line to a broken link has a gap.
class ChainView : public QWidget {
    Q_OBJECT

public:
    ChainView();

    const QList<Link>& links() const { return m_links; }
    void setLinks(const QList<Link>& links);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Link> m_links;
};

} // namespace gpuready::wizard
