#include "wizard/pages/findings_page.h"

#include "base/lists.h"
#include "common/tr.h"
#include "wizard/search_dialog.h"
#include "wizard/widgets/buttons.h"

namespace gpuready::wizard {
namespace {

bool isFailedProof(const Finding& finding, const Diagnosis& diagnosis)
{
    return finding.severity == Severity::Error &&
           anyOf(diagnosis.environments, [&](const EnvironmentReport& environment) {
               return environment.program.executable == finding.python &&
                      anyOf(environment.frameworks, [&](const FrameworkReport& report) {
                          return report.hasFailedProof && report.framework.name == finding.framework;
                      });
           });
}

MarkedText* describe(const Finding& finding, const Session& session, QWidget* page)
{
    MarkedText* entry = describeFinding(finding, true);
    if (!finding.framework.isEmpty() && !finding.library.isEmpty() && finding.code < Code::ToolkitToolMissing) {
        entry->addBelow(row({makeButton("which", Tr::tr("Show where it looks"), [&session, finding, page] {
            openSearchDialog(session, finding.python, finding.framework, finding.library, page);
        })}));
    }
    return entry;
}

} // namespace

MarkedText* describeFinding(const Finding& finding, bool withLinks)
{
    const QList<Mark> marks{Mark::Bad, Mark::Warning, Mark::Info};
    auto* entry = new MarkedText(marks[int(finding.severity)], finding.summary, Text::Style::Strong);
    auto* advice = new Text;
    entry->addBelow(advice);
    withLinks ? advice->displayWithLinks(finding.remedy.advice) : advice->display(finding.remedy.advice);

    QStringList evidence = finding.evidence;
    if (!finding.python.isEmpty())
        evidence.prepend(Tr::tr("In %1").arg(finding.python));
    evidence.append(Tr::tr("Finding: %1").arg(nameOf(finding.code)));
    entry->addBelow(disclosure(Tr::tr("Details"), evidence.join(u'\n')));
    return entry;
}

FindingsPage::FindingsPage(Session& session) : Page(session), m_findings(new Column)
{
    addToBody(m_findings);
}

int FindingsPage::nextId() const
{
    const std::optional<Survey>& survey = session().survey();
    const bool filesCanHelp =
        survey && (survey->diagnosis.has(Verdict::Fixable) || survey->diagnosis.has(Code::StaleRepair));
    return filesCanHelp || session().packagesCanHelp() ? PlanId : -1;
}

void FindingsPage::initializePage()
{
    const Diagnosis& diagnosis = session().survey().value().diagnosis;
    if (nextId() == PlanId)
        heading()->display(Mark::Info, Tr::tr("This is why the GPU is not used"));
    else if (diagnosis.hasErrors())
        heading()->display(Mark::Info, Tr::tr("Copying files cannot help here. This is what does."));
    else
        heading()->display(Mark::Info, Tr::tr("There is nothing to repair"));

    m_findings->clear();
    QList<Finding> findings = mergeAlike(diagnosis.findings);
    const auto isOfChosen = [&](const Finding& finding) {
        return finding.severity == Severity::Error &&
               (finding.python.isEmpty() || finding.python == session().chosenPython());
    };
    std::stable_partition(findings.begin(), findings.end(), isOfChosen);
    for (qsizetype i = 0; i < findings.size(); ++i) {
        if (i == 1)
            m_findings->add(new Text(Tr::tr("Also found"), Text::Style::Muted));
        MarkedText* entry = describe(findings[i], session(), this);
        if (isFailedProof(findings[i], diagnosis))
            entry->addBelow(
                row({makeButton("testAgain", Tr::tr("Test again"), [this] { emit actionRequested(Action::Verify); })}));
        m_findings->add(entry);
    }
}

} // namespace gpuready::wizard
