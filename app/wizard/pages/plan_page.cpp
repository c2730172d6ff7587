#include "wizard/pages/plan_page.h"

#include "base/lists.h"
#include "base/text.h"
#include "common/tr.h"
#include "common/wording.h"
#include "wizard/goal_dialogs.h"
#include "wizard/pages/plan_steps.h"
#include "wizard/widgets/buttons.h"
#include "wizard/widgets/choose_path.h"
#include "wizard/widgets/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QDropEvent>
#include <QFileSystemWatcher>
#include <QFormLayout>
#include <QMimeData>
#include <QTimer>

namespace gpuready::wizard {
namespace {

QStringList droppedPaths(const QMimeData* data)
{
    QStringList paths;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            paths.append(QDir::toNativeSeparators(QDir::cleanPath(url.toLocalFile())));
    }
    return paths;
}

QString downloadsOf(const Needs& needs)
{
    if (needs.installer && needs.hasUnknownSize)
        return Tr::tr("The packages can take several GB.");
    if (!needs.network)
        return Tr::tr("Nothing needs downloading.");
    if (needs.hasUnknownSize)
        return Tr::tr("It downloads several hundred MB or more.");
    return Tr::tr("It downloads %1.").arg(sizeText(needs.downloadBytes));
}

QString costOf(const PlanView& view, Purpose purpose)
{
    const Needs needs = view.plan.needs();
    QStringList sentences{downloadsOf(needs)};
    if (needs.keptBytes > 0 && !needs.hasUnknownSize)
        sentences.append(Tr::tr("The files take about %1.").arg(sizeText(needs.keptBytes)));
    if ((needs.keptBytes > 0 || needs.hasUnknownSize) && view.freeSpace >= 0)
        sentences.append(Tr::tr("The drive has %1 free.").arg(sizeText(view.freeSpace)));
    sentences.append(purpose == Purpose::Kit ? Tr::tr("This computer stays as it is.")
                                             : Tr::tr("You can undo this at any time."));
    return joinSentences(sentences);
}

} // namespace

PlanPage::PlanPage(Session& session)
    : Page(session), m_cost(new Text), m_steps(new Column), m_target(new QComboBox),
      m_sources(new Text({}, Text::Style::Muted)), m_licenses(new Text),
      m_accept(new QCheckBox(Tr::tr("&I have read and accept these licences")))
{
    setAcceptDrops(true);
    heading()->addBelow(m_cost);
    addToBody(m_steps);
    addToFooter(makeChoices());
    addToFooter(m_licenses);
    addToFooter(m_accept);
    m_accept->setObjectName("acceptLicenses");

    connect(m_accept, &QCheckBox::toggled, this, &PlanPage::completeChanged);
    connect(&session, &Session::busyChanged, this, &PlanPage::refresh);
    connect(&session, &Session::storageChanged, this, [this](const Storage& /*storage*/, const QString& error) {
        m_moveError = isVisible() ? error : QString();
        if (isVisible())
            this->session().plan();
    });
    watchDownloads();
}

/// A browser writes a file in many steps, so the plan waits until the folder has been quiet for a moment.
void PlanPage::watchDownloads()
{
    auto* quiet = new QTimer(this);
    quiet->setSingleShot(true);
    quiet->setInterval(2000);
    connect(quiet, &QTimer::timeout, this, [this] {
        const auto waits = [](const Outlook& outlook) { return !outlook.manualPage.isEmpty(); };
        if (isVisible() && anyOf(session().planView().plan.outlooks, waits))
            session().plan();
    });
    auto* watcher = new QFileSystemWatcher(this);
    if (const QString downloads = session().workspace().host().places().downloads; QFileInfo::exists(downloads))
        watcher->addPath(downloads);
    connect(watcher, &QFileSystemWatcher::directoryChanged, quiet, qOverload<>(&QTimer::start));
}

QString PlanPage::nextText() const
{
    if (session().purpose() == Purpose::Setup)
        return Tr::tr("&Create");
    return session().purpose() == Purpose::Fix ? Tr::tr("&Repair") : Tr::tr("&Write the kit");
}

QWidget* PlanPage::makeChoices()
{
    m_target->setObjectName("target");
    m_target->addItem(Tr::tr("The best place (recommended)"));
    m_target->addItem(Tr::tr("The CUDA toolkit's folder"), int(Placement::CudaBin));
    m_target->addItem(Tr::tr("My own folder, without administrator rights"), int(Placement::User));
    m_target->addItem(Tr::tr("A folder for that one Python"), int(Placement::Environment));
    m_target->addItem(Tr::tr("Nowhere: change the framework to fit"), int(Placement::Packages));
    connect(m_target, &QComboBox::currentIndexChanged, this, [this] {
        const QVariant target = m_target->currentData();
        session().setTarget(target.isValid() ? std::optional(Placement(target.toInt())) : std::nullopt);
    });

    const auto browse = [this](const QString& title, const QString& filter) {
        return [this, title, filter] {
            choosePath(this, title, filter, [this](const QString& path) { session().addSources({path}); });
        };
    };
    const QString archives = Tr::tr("Archives") + " (*.zip *.tgz *.gz *.xz *.bz2 *.7z *.whl *.conda *.exe)";
    m_clearSources = makeButton("clearSources", Tr::tr("C&lear"), [this] { session().clearSources(); });
    QWidget* sources = row(
        {makeButton("addFolder", Tr::tr("&Folder…"), browse(Tr::tr("Choose a folder with CUDA or cuDNN files"), {})),
         makeButton("addArchive", Tr::tr("Archi&ve…"), browse(Tr::tr("Choose a CUDA or cuDNN archive"), archives)),
         m_clearSources, m_sources});

    auto* box = new QFrame;
    box->setFrameShape(QFrame::StyledPanel);
    auto* form = new QFormLayout(box);
    form->addRow(Tr::tr("&Put the files in:"), m_target);
    form->addRow(Tr::tr("Use files that I have:"), sources);
    m_target->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return box;
}

QString PlanPage::name() const
{
    return session().isBusy() ? Tr::tr("Planning") : Tr::tr("Plan");
}

bool PlanPage::isComplete() const
{
    const Plan& plan = session().planView().plan;
    return !session().isBusy() && !plan.isEmpty() && (m_accept->isHidden() || m_accept->isChecked());
}

void PlanPage::refresh()
{
    const QStringList& sources = session().options().sources;
    m_sources->display(sources.isEmpty() ? Tr::tr("or drop a classmate's folder or an archive here")
                                         : sources.join(u'\n'));
    m_clearSources->setVisible(!sources.isEmpty());
    m_target->setEnabled(session().purpose() == Purpose::Fix);
    m_steps->clear();
    m_cost->display({});
    if (session().isBusy())
        heading()->display(Mark::Working, Tr::tr("Working out the repair…"));
    else
        showPlan(session().planView());
    showLicenses(session().isBusy() ? Plan() : session().planView().plan);
    emit completeChanged();
}

void PlanPage::showPlan(const PlanView& view)
{
    const bool repairs = m_target->isEnabled();
    if (view.plan.isEmpty()) {
        heading()->display(Mark::Warning, repairs ? Tr::tr("No repair is possible with these choices")
                                                  : Tr::tr("That is not possible on this computer"));
    } else {
        heading()->display(Mark::Info,
                           repairs ? Tr::tr("This is what the repair will do") : Tr::tr("This is what will be done"));
        m_cost->display(costOf(view, session().purpose()));
    }
    for (const QString& error : {view.error ? view.error->message : QString(), std::exchange(m_moveError, {})}) {
        if (!error.isEmpty())
            m_steps->add(new MarkedText(Mark::Bad, error));
    }
    for (const QString& note : QStringList{view.notice} + view.plan.notes) {
        if (!note.isEmpty())
            m_steps->add(new MarkedText(Mark::Warning, note));
    }
    if (view.roomier) {
        auto* tight = new MarkedText(
            Mark::Warning, Tr::tr("%1 has more room: %2.").arg(view.roomier->root, sizeText(view.roomier->freeBytes)));
        tight->addBelow(row({makeButton("useRoomier", Tr::tr("&Use the roomier drive"),
                                        [this, root = view.roomier->root] { session().moveData(root); })}));
        m_steps->add(tight);
    }
    for (const Outlook& outlook : view.plan.outlooks)
        showOutlook(outlook);
    addPlanSteps(*m_steps, view.plan.steps, session().workspace().host().platform(), Tense::Planned);
}

void PlanPage::showOutlook(const Outlook& outlook)
{
    if (!outlook.placement) {
        auto* left = new MarkedText(Mark::Warning, Tr::tr("Not repaired: %1 in %2").arg(outlook.label, outlook.python),
                                    Text::Style::Strong);
        left->addBelow(new Text(outlook.whyNot));
        if (const QUrl page(outlook.manualPage); !page.isEmpty())
            left->addBelow(row(
                {makeButton("openPage", Tr::tr("Open NVIDIA's page"), [page] { QDesktopServices::openUrl(page); })}));
        if (outlook.needsSetup)
            left->addBelow(row({makeButton("setupInstead", Tr::tr("New &environment…"),
                                           [this, outlook] { askForSetup(outlook.python); })}));
        m_steps->add(left);
    }
    if (!outlook.alternative.isEmpty() && m_target->isEnabled()) {
        auto* other = new MarkedText(Mark::Info, wording::alternative(outlook));
        other->addBelow(row({makeButton("changeFramework", Tr::tr("Plan that instead"), [this] {
            m_target->setCurrentIndex(m_target->findData(int(Placement::Packages)));
        })}));
        m_steps->add(other);
    }
}

void PlanPage::askForSetup(const QString& python)
{
    const std::optional<Survey>& survey = session().survey();
    const auto isIt = [&](const Program& one) { return one.executable == python; };
    QDialog* dialog = makeSetupDialog(session(), survey ? findIf(survey->inventory.programs, isIt) : nullptr, this);
    connect(dialog, &QDialog::accepted, this, [this] { session().plan(); });
    openDialog(dialog);
}

void PlanPage::showLicenses(const Plan& plan)
{
    QStringList lines;
    for (const License& license : plan.needs().licenses)
        lines.append(license.title + ": " + license.url);
    m_licenses->displayWithLinks(lines.join(u'\n'));
    // Consent is for the licences that were on the screen.
    m_accept->setChecked(false);
    m_accept->setVisible(!lines.isEmpty());
}

void PlanPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (droppedPaths(event->mimeData()).isEmpty())
        return;
    // Never a move: the file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void PlanPage::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    session().addSources(droppedPaths(event->mimeData()));
}

} // namespace gpuready::wizard
