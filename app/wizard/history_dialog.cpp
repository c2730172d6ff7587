#include "wizard/history_dialog.h"

#include "common/tr.h"
#include "common/wording.h"
#include "wizard/pages/page.h"
#include "wizard/widgets/buttons.h"

#include <QDialogButtonBox>
#include <QScrollArea>
#include <QVBoxLayout>

namespace gpuready::wizard {
namespace {

MarkedText* describe(const Journal& journal)
{
    Mark mark = journal.canBeUndone() ? Mark::Warning : Mark::Unknown;
    if (journal.state == Journal::State::Applied)
        mark = Mark::Good;
    auto* entry = new MarkedText(mark, QString("%1. %2").arg(QString::number(journal.id), journal.summary()),
                                 Text::Style::Strong);
    entry->addBelow(new Text(wording::time(journal) + " · " + stateText(journal.state), Text::Style::Muted));
    QStringList changes;
    for (const StepPointer& step : journal.steps)
        changes += step->record();
    entry->addBelow(disclosure(Tr::tr("Details"), changes.join(u'\n')));
    return entry;
}

} // namespace

HistoryDialog::HistoryDialog(const JournalStore::Contents& history, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("History"));
    auto* content = new QWidget;
    auto* list = new QVBoxLayout(content);
    list->setSpacing(14);
    for (auto journal = history.journals.rbegin(); journal != history.journals.rend(); ++journal) {
        auto* line = new QHBoxLayout;
        line->addWidget(describe(*journal), 1);
        if (const int id = journal->id; journal->canBeUndone()) {
            QPushButton* undo = makeButton("undo" + QString::number(id), Tr::tr("Undo"), [this, id] {
                accept();
                emit undoRequested(id);
            });
            undo->setAccessibleName(Tr::tr("Undo repair %1").arg(id));
            line->addWidget(undo, 0, Qt::AlignTop);
        }
        list->addLayout(line);
    }
    for (const Error& error : history.errors)
        list->addWidget(new MarkedText(Mark::Bad, error.message));
    if (list->count() == 0)
        list->addWidget(new Text(Tr::tr("No repair has been made yet.")));
    list->addStretch();

    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setAccessibleName(Tr::tr("History"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(makeButton("openLog", Tr::tr("Open the &log"), [this] { emit logRequested(); }),
                       QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scroll);
    column->addWidget(buttons);
    resize(parent->size() * 0.75);
}

} // namespace gpuready::wizard
