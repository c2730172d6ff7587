#include "workflow/failed_proofs.h"

#include "base/json_fields.h"
#include "base/lists.h"
#include "base/text.h"
#include "diagnosis/changes.h"
#include "explainer/explainer.h"
#include "host/file_tools.h"
#include "host/sha256.h"
#include "wording/proofs.h"

#include <QDate>
#include <QJsonDocument>

namespace gpuready {

namespace {

constexpr int formatVersion = 1;

FailedProof describe(const FailedProofs::Entry& entry, const Framework& framework)
{
    Finding finding = describeFailure({.label = framework.label(),
                                       .reached = entry.reached,
                                       .failure = entry.failure,
                                       .log = entry.log,
                                       .stop = entry.stop});
    const Finding cause = explainText(entry.log + u'\n' + entry.failure).value(0, {Code::Unconfirmed, Severity::Info});
    const bool isTelling = cause.code < Code::FrameworkCrashed || cause.code == Code::OutOfMemory;
    if (isTelling && cause.code != finding.code)
        finding.remedy.advice = joinSentences({say::itsMessagesSay(cause.summary), finding.remedy.advice});
    finding.evidence.append(say::testedOn(entry.date));
    return {nameOf(finding.code), finding.summary, finding.remedy.advice, finding.evidence};
}

} // namespace

FailedProofs::FailedProofs(Host& host, const OwnFolder& home) : m_host(host), m_path(home.failedProofs())
{
    const QJsonDocument json = QJsonDocument::fromJson(FileTools(host).read(m_path).valueOr({}));
    m_isNewer = json["format"].toInt() > formatVersion;
    if (json["format"].toInt() == formatVersion)
        JsonReader::read(json["environments"], m_entries);
}

QString FailedProofs::stateOf(const Inventory& inventory, const Program& program, const FrameworkReport& report) const
{
    WorkingState state = workingStateOf(inventory, program, report);
    // It differs from terminal to terminal, and counts only through the libraries that load.
    state.searchPath.clear();
    QStringList facts;
    for (const LibraryStatus& library : report.libraries) {
        const FileFacts file = m_host.files().facts(library.module.path);
        facts << QString::number(file.size) << QString::number(file.modified);
    }
    for (const Tool& tool : report.framework.tools)
        facts.append(tool.path);
    for (const Card& card : inventory.gpu.cards)
        facts.append(card.name);
    facts.append(inventory.variablesOf(program).value("KMP_DUPLICATE_LIB_OK"));
    // Any package may have been the cause, such as protobuf.
    for (const QString& site : program.python.sitePackages)
        facts += m_host.files().list(site).folders.filter(wholeName(R"(.*\.(dist|egg)-info)"));
    facts += m_host.files().list(inventory.platform.join(program.prefix, "conda-meta")).files;

    const JsonWriter writer;
    const QJsonArray all{writer.write(state), writer.write(report.framework.mark), writer.write(facts)};
    return Sha256::of(QJsonDocument(all).toJson());
}

bool FailedProofs::attachTo(Inventory& inventory, const Diagnosis& diagnosis) const
{
    bool anyStands = false;
    for (Program& program : inventory.programs) {
        program.failedProofs.clear();
        const QMap<QString, Entry> entries = m_entries.value(inventory.platform.key(program.prefix));
        const EnvironmentReport* environment = findIf(diagnosis.environments, [&](const EnvironmentReport& one) {
            return one.program.executable == program.executable;
        });
        if (!environment || inventory.gpu.source == GpuInfo::Source::Assumed)
            continue;
        for (const FrameworkReport& report : environment->frameworks) {
            const auto entry = entries.find(report.framework.name);
            if (entry == entries.end() || entry->state != stateOf(inventory, program, report))
                continue;
            program.failedProofs.insert(entry.key(), describe(*entry, report.framework));
            anyStands = true;
        }
    }
    return anyStands;
}

void FailedProofs::note(const Proof& proof, const Inventory& inventory, const Program& program,
                        const FrameworkReport& report)
{
    // The card that was judged is on another machine.
    if (inventory.gpu.source == GpuInfo::Source::Assumed)
        return;
    const QString key = inventory.platform.key(program.prefix);
    if (proof.succeeded()) {
        m_hasChanged |= m_entries[key].remove(proof.framework) > 0;
        return;
    }
    constexpr qsizetype keptCharacters = 8000;
    m_entries[key][proof.framework] = {stateOf(inventory, program, report),
                                       QDate::currentDate().toString(Qt::ISODate),
                                       proof.reached,
                                       proof.stop,
                                       proof.failure,
                                       proof.log.right(keptCharacters)};
    m_hasChanged = true;
}

Status FailedProofs::save() const
{
    if (!m_hasChanged || m_isNewer)
        return {};
    const FileTools tools(m_host);
    RETURN_IF_FAILED(tools.makeFolders(m_host.platform().parent(m_path)));
    const QJsonObject json{{"format", formatVersion}, {"environments", JsonWriter().write(m_entries)}};
    return tools.writeAtomically(m_path, QJsonDocument(json).toJson());
}

} // namespace gpuready
