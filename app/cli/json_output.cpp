#include "cli/json_output.h"

namespace gpuready::cli {
namespace {

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue orNull(const Version& version)
{
    return orNull(version.toString());
}

QJsonArray strings(const QStringList& list)
{
    return QJsonArray::fromStringList(list);
}

template <typename Container, typename Convert>
QJsonArray each(const Container& values, Convert convert)
{
    QJsonArray array;
    for (const auto& value : values)
        array.append(convert(value));
    return array;
}

QJsonObject findingJson(const Finding& finding)
{
    return {{"code", codeName(finding.code)},
            {"severity", severityName(finding.severity)},
            {"library", orNull(finding.library)},
            {"python", orNull(finding.python)},
            {"summary", finding.summary},
            {"evidence", strings(finding.evidence)},
            {"advice", finding.advice}};
}

QJsonObject libraryJson(const LibraryStatus& library)
{
    return {{"name", library.module.name},
            {"path", orNull(library.module.path)},
            {"version", orNull(library.version)},
            {"needed_by", orNull(library.module.neededBy)},
            {"problem", library.problem ? codeName(*library.problem) : QJsonValue()}};
}

QJsonObject frameworkJson(const FrameworkReport& report)
{
    return {{"name", report.framework.name},          {"version", orNull(report.framework.versionText)},
            {"cuda", orNull(report.framework.cuda)},  {"cudnn", orNull(report.framework.cudnn)},
            {"verdict", verdictName(report.verdict)}, {"libraries", each(report.libraries, libraryJson)}};
}

QJsonObject environmentJson(const EnvironmentReport& environment)
{
    return {{"python", environment.python.executable},
            {"python_version", environment.python.version.toString()},
            {"kind", kindName(environment.python.kind)},
            {"frameworks", each(environment.frameworks, frameworkJson)}};
}

QJsonArray copiesJson(const Inventory& inventory)
{
    QJsonArray copies;
    for (const Folder& folder : inventory.folders) {
        for (auto file = folder.files.begin(); file != folder.files.end(); ++file) {
            if (!LibraryName::parse(inventory.platform, file.key()))
                continue;
            copies.append(QJsonObject{{"path", file->path},
                                      {"own_name", orNull(file->binary.ownName)},
                                      {"architecture", orNull(file->binary.architecture)},
                                      {"version", orNull(file->version)},
                                      {"damaged", file->binary.damage != Damage::None}});
        }
    }
    return copies;
}

QJsonObject machineJson(const Inventory& inventory)
{
    const auto card = [](const Card& card) {
        return QJsonObject{{"name", card.name}, {"compute_capability", orNull(card.capability)}};
    };
    const auto toolkit = [](const Toolkit& toolkit) {
        return QJsonObject{{"version", toolkit.version.toString()}, {"path", toolkit.root}};
    };
    const QString search = inventory.platform.searchVariable();
    const Variables& variables = inventory.variables;
    return {{"os", inventory.platform.name()},
            {"gpus", each(inventory.gpu.cards, card)},
            {"driver", QJsonObject{{"version", orNull(inventory.gpu.driverVersion)},
                                   {"cuda", orNull(inventory.gpu.driverCuda)},
                                   {"source", orNull(inventory.gpu.source)}}},
            {"toolkits", each(inventory.toolkits, toolkit)},
            {"libraries", copiesJson(inventory)},
            {"search_path", strings(variables.searchPath(inventory.platform))},
            {"user_path", orNull(variables.user.value(search).text)},
            {"system_path", orNull(variables.system.value(search).text)}};
}

} // namespace

QJsonObject toJson(const Survey& survey)
{
    return {{"findings", each(survey.diagnosis.findings, findingJson)},
            {"environments", each(survey.diagnosis.environments, environmentJson)},
            {"machine", machineJson(survey.inventory)}};
}

QJsonObject toJson(const Plan& plan, const Catalog& catalog, const QString& mirror)
{
    const auto package = [&](const Package& package) {
        const Download download = package.download.value_or(Download());
        return QJsonObject{{"path", package.archive},
                           {"url", package.needsNetwork() ? catalog.urls(download, mirror).value(0) : QJsonValue()},
                           {"sha256", orNull(download.sha256)},
                           {"size", download.size > 0 ? download.size : QJsonValue()}};
    };
    const auto copy = [](const FileCopy& copy) {
        return QJsonObject{{"from", copy.from},
                           {"archive", orNull(copy.archive)},
                           {"to", copy.to},
                           {"replaces", copy.replaces},
                           {"elevated", copy.elevatedToolkit.has_value()}};
    };
    const auto hook = [](const HookChange& hook) {
        return QJsonObject{{"path", hook.path}, {"python", hook.python}, {"files", strings(hook.settings.files)}};
    };
    const auto variable = [](const VariableChange& change) {
        return QJsonObject{{"name", change.name},
                           {"before", change.before ? change.before->text : QJsonValue()},
                           {"after", change.after ? change.after->text : QJsonValue()}};
    };
    const auto outlook = [](const Outlook& outlook) {
        return QJsonObject{{"python", outlook.python},
                           {"framework", outlook.framework},
                           {"target", outlook.placement ? placementName(*outlook.placement) : QJsonValue()},
                           {"why_not", outlook.placement ? QJsonValue() : outlook.whyNot}};
    };
    return {{"archives", each(plan.packages, package)},
            {"copies", each(plan.copies, copy)},
            {"hooks", each(plan.hooks, hook)},
            {"variables", each(plan.variables, variable)},
            {"frameworks", each(plan.outlooks, outlook)}};
}

QJsonObject toJson(const Journal& journal)
{
    return {{"id", journal.id},
            {"time", journal.time.toString(Qt::ISODate)},
            {"command", journal.command},
            {"state", stateName(journal.state)},
            {"pythons", strings(journal.pythons)},
            {"files", each(journal.files, std::mem_fn(&FileStep::path))},
            {"variables", each(journal.variables, std::mem_fn(&VariableStep::name))}};
}

QJsonObject toJson(const UndoReport& report)
{
    return {{"repair", toJson(report.journal)}, {"kept", strings(report.kept)}, {"problems", strings(report.problems)}};
}

QJsonObject toJson(const Proof& proof)
{
    QJsonObject files;
    for (auto it = proof.loadedFiles.begin(); it != proof.loadedFiles.end(); ++it)
        files.insert(it.key(), it.value());
    return {{"python", proof.python},
            {"framework", proof.framework},
            {"imported", proof.reached >= Proof::Reached::Imported},
            {"gpu_listed", proof.reached >= Proof::Reached::GpuListed},
            {"computed", proof.succeeded()},
            {"loaded", files},
            {"error", orNull(proof.failure)},
            {"log", proof.log}};
}

} // namespace gpuready::cli
