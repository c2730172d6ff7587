#include "wizard/pages/overview_page.h"

#include "base/text.h"
#include "common/tr.h"
#include "common/wording.h"
#include "wizard/explain_box.h"
#include "wizard/goal_dialogs.h"
#include "wizard/report_dialogs.h"
#include "wizard/search_dialog.h"
#include "wizard/storage_dialog.h"
#include "wizard/widgets/buttons.h"
#include "wizard/widgets/chain_view.h"
#include "wizard/widgets/choose_path.h"
#include "wizard/widgets/dialogs.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace gpuready::wizard {
namespace {

enum ItemRole { EnvironmentRole = Qt::UserRole, FrameworkRole };

Mark markOf(Verdict verdict)
{
    if (verdict == Verdict::Ready)
        return Mark::Good;
    return verdict == Verdict::Unknown ? Mark::Unknown : Mark::Bad;
}

bool canTest(const Diagnosis& diagnosis)
{
    return !diagnosis.hasErrors() && (diagnosis.has(Verdict::Ready) || diagnosis.has(Verdict::Unknown));
}

} // namespace

OverviewPage::OverviewPage(Session& session)
    : Page(session), m_advice(new Text), m_error(new MarkedText), m_chain(new ChainView), m_pythons(new QTreeWidget),
      m_users(new Text({}, Text::Style::Muted)),
      m_which(makeButton("which", Tr::tr("&Which file loads?"), [this] { showSearch(); })),
      m_clearOld(makeButton("clearOld", Tr::tr("Clear the &old repair…"), [this] { emit planRequested(); }))
{
    heading()->addBelow(m_advice);
    addToBody(m_chain);

    QPushButton* fixPath =
        makeButton("fixPath", Tr::tr("&Fix my PATH"), [this] { emit actionRequested(Action::FixPath); });
    emphasize(fixPath);
    addToBody(
        row({fixPath,
             new Text(Tr::tr("One click puts your CUDA folders on PATH and tidies their entries. You can undo it."),
                      Text::Style::Muted)}));

    addToBody(new ExplainBox(session));

    m_pythons->setObjectName("pythons");
    m_pythons->setAccessibleName(Tr::tr("Pythons on this computer"));
    m_pythons->setHeaderLabels({Tr::tr("Verdict"), Tr::tr("Framework"), "Python", Tr::tr("Location")});
    m_pythons->setRootIsDecorated(false);
    m_pythons->setAllColumnsShowFocus(true);
    m_pythons->setTextElideMode(Qt::ElideMiddle);
    m_pythons->setMinimumHeight(fontMetrics().height() * 6);
    m_pythons->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_pythons->header()->setMinimumSectionSize(fontMetrics().height() * 6);
    addToBody(m_pythons, 1);
    addToBody(m_users);
    addToBody(m_error);
    addToBody(row({makeButton("addPython", Tr::tr("Add a &Python…"), [this] { browseForPython(); }),
                   makeButton("checkAgain", Tr::tr("Chec&k again"), [this] { this->session().check(); }), m_which,
                   m_clearOld}));
    addToBody(makeTools());

    connect(m_pythons, &QTreeWidget::currentItemChanged, this, &OverviewPage::showSelection);
    connect(&session, &Session::busyChanged, this, &OverviewPage::refresh);
    connect(&session, &Session::pythonsFound, this, [this](const QList<EnvironmentReport>& environments) {
        m_pythons->clear();
        listPythons({{}, environments});
    });
}

QWidget* OverviewPage::makeTools()
{
    QWidget* tools =
        row({makeButton("setup", Tr::tr("New &environment…"),
                        [this] {
                            const EnvironmentReport* selected = selection().first;
                            askForGoal(makeSetupDialog(session(), selected ? &selected->program : nullptr, this));
                        }),
             makeButton("kit", Tr::tr("C&lass kit…"), [this] { askForGoal(makeKitDialog(session(), this)); }),
             makeButton("report", Tr::tr("&Report…"), [this] { showOwnReport(session(), this); }),
             makeButton("storage", Tr::tr("&Storage…"), [this] {
                 auto* dialog = new StorageDialog(session(), this);
                 openDialog(dialog);
             })});
    // Reading the storage would outdate a check that is running.
    connect(&session(), &Session::busyChanged, tools, [this, tools] { tools->setEnabled(!session().isBusy()); });
    return tools;
}

void OverviewPage::askForGoal(QDialog* dialog)
{
    connect(dialog, &QDialog::accepted, this, &OverviewPage::planRequested);
    openDialog(dialog);
}

QString OverviewPage::name() const
{
    return session().isBusy() ? Tr::tr("Checking") : Tr::tr("Overview");
}

QString OverviewPage::nextText() const
{
    return nextId() == ProgressId ? Tr::tr("&Test the GPU") : Tr::tr("&Next");
}

bool OverviewPage::isComplete() const
{
    return !session().isBusy() && session().survey();
}

int OverviewPage::nextId() const
{
    return session().survey() && canTest(session().survey()->diagnosis) ? ProgressId : FindingsId;
}

void OverviewPage::refresh()
{
    const std::optional<Survey>& survey = session().survey();
    m_pythons->clear();
    m_advice->display({});
    // With an error, Next leads to the same plan.
    m_clearOld->setVisible(!session().isBusy() && survey && canTest(survey->diagnosis) &&
                           survey->diagnosis.has(Code::StaleRepair));
    m_error->display(Mark::Bad, session().isBusy() ? QString() : session().checkError());
    if (session().isBusy()) {
        heading()->display(Mark::Working, Tr::tr("Checking this computer…"));
    } else if (!survey) {
        heading()->display(Mark::Bad, Tr::tr("This computer could not be checked."));
    } else {
        const Diagnosis& diagnosis = survey->diagnosis;
        const bool ready = canTest(diagnosis) && !diagnosis.has(Verdict::Unknown);
        heading()->display(diagnosis.hasErrors() ? Mark::Bad : (ready ? Mark::Good : Mark::Info), diagnosis.headline());
        // No findings page follows a good verdict, so its warnings are said here.
        QStringList advice;
        for (const Finding& finding :
             canTest(diagnosis) ? mergeAlike(diagnosis.findings) : diagnosis.findings.mid(0, 1))
            advice.append(finding.summary == diagnosis.headline()
                              ? finding.remedy.advice
                              : joinSentences({finding.summary, finding.remedy.advice}));
        m_advice->display(advice.mid(0, 3).join(u'\n'));
        listPythons(diagnosis);
    }
    showSelection();
    emit completeChanged();
}

void OverviewPage::listPythons(const Diagnosis& diagnosis)
{
    const Finding primary = diagnosis.findings.value(0);
    // The Python that the heading speaks of, then the others with a framework, then the rest.
    QMultiMap<int, QTreeWidgetItem*> items;
    for (int e = int(diagnosis.environments.size()) - 1; e >= 0; --e) {
        const EnvironmentReport& environment = diagnosis.environments[e];
        for (int f = environment.frameworks.isEmpty() ? -1 : 0; f < environment.frameworks.size(); ++f) {
            auto* item = new QTreeWidgetItem({Tr::tr("Nothing to check"), Tr::tr("none"),
                                              wording::python(environment.program), environment.program.executable});
            item->setIcon(0, iconOf(Mark::Unknown, palette()));
            if (f >= 0) {
                const FrameworkReport& report = environment.frameworks[f];
                item->setText(0, session().isBusy() ? Tr::tr("Checking") : verdictText(report.verdict));
                item->setIcon(0, iconOf(session().isBusy() ? Mark::Working : markOf(report.verdict), palette()));
                item->setText(1, report.framework.title + u' ' + report.framework.versionText);
            }
            item->setToolTip(3, "<qt>" + environment.program.executable.toHtmlEscaped());
            item->setSizeHint(0, {0, fontMetrics().height() * 7 / 4});
            item->setData(0, EnvironmentRole, e);
            item->setData(0, FrameworkRole, f);
            const bool isOtherFramework = f < 0 || environment.frameworks[f].framework.name != primary.framework;
            items.insert(
                2 * (int(f < 0) + int(environment.program.executable != primary.python)) + int(isOtherFramework), item);
        }
    }
    m_pythons->addTopLevelItems(items.values());
    // The choice outlasts a check, so that no other environment takes its place unnoticed.
    const auto rowsOf = [&](const QString& python) { return m_pythons->findItems(python, Qt::MatchExactly, 3); };
    const auto rows =
        m_pythons->findItems(session().addedPython(), Qt::MatchFixedString, 3) + rowsOf(session().chosenPython());
    m_pythons->setCurrentItem(rows.value(0, m_pythons->topLevelItem(0)));
    for (int column = 0; column < 3; ++column) {
        int widest = 0;
        for (const QTreeWidgetItem* item : std::as_const(items))
            widest = std::max(widest, fontMetrics().horizontalAdvance(item->text(column)));
        m_pythons->setColumnWidth(column, widest + (column == 0 ? 48 : 24));
    }
}

std::pair<const EnvironmentReport*, const FrameworkReport*> OverviewPage::selection() const
{
    const std::optional<Survey>& survey = session().survey();
    const QTreeWidgetItem* item = m_pythons->currentItem();
    if (!survey || session().isBusy() || !item)
        return {};
    const auto at = [&](const auto& list, ItemRole role) {
        const int index = item->data(0, role).toInt();
        return index >= 0 && index < list.size() ? &list[index] : nullptr;
    };
    const EnvironmentReport* environment = at(survey->diagnosis.environments, EnvironmentRole);
    return {environment, environment ? at(environment->frameworks, FrameworkRole) : nullptr};
}

void OverviewPage::showSelection()
{
    const std::optional<Survey>& survey = session().survey();
    const auto [environment, report] = selection();
    m_chain->setLinks(survey && !session().isBusy() ? chainOf(*survey, environment, report) : emptyChain());
    if (environment)
        session().choosePython(environment->program.executable);
    const QString users = environment ? wording::users(environment->program) : QString();
    m_users->display(users.isEmpty() ? QString() : Tr::tr("Used by: %1").arg(users));
    m_which->setEnabled(report && !report->libraries.isEmpty());
}

void OverviewPage::showSearch()
{
    if (const auto [environment, report] = selection(); report)
        openSearchDialog(session(), environment->program.executable, report->framework.name, {}, this);
}

void OverviewPage::browseForPython()
{
    choosePath(this, Tr::tr("Choose a Python program"), "Python (python*)",
               [this](const QString& path) { session().addPython(path); });
}

} // namespace gpuready::wizard
