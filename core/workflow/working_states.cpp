#include "workflow/working_states.h"

#include "base/json_fields.h"
#include "diagnosis/changes.h"
#include "host/file_tools.h"

#include <QDate>
#include <QJsonDocument>

namespace gpuready {
namespace {

constexpr int workingFormat = 1;

QJsonDocument readWorking(Host& host, const OwnFolder& home)
{
    return QJsonDocument::fromJson(FileTools(host).read(home.workingStates()).valueOr({}));
}

} // namespace

WorkingStates loadWorkingStates(Host& host, const OwnFolder& home)
{
    WorkingStates states;
    if (const QJsonDocument json = readWorking(host, home); json["format"].toInt() == workingFormat)
        JsonReader::read(json["environments"], states);
    return states;
}

Status rememberWorking(Host& host, const OwnFolder& home, const Inventory& inventory, const Diagnosis& diagnosis,
                       const std::function<bool(const Program&, const FrameworkReport&)>& works)
{
    const WorkingStates before = loadWorkingStates(host, home);
    WorkingStates states = before;
    for (const EnvironmentReport& environment : diagnosis.environments) {
        for (const FrameworkReport& report : environment.frameworks) {
            WorkingState state = workingStateOf(inventory, environment.program, report);
            state.date = QDate::currentDate().toString(Qt::ISODate);
            if (works(environment.program, report))
                states[inventory.platform.key(environment.program.prefix)][report.framework.name] = state;
        }
    }
    if (states == before || readWorking(host, home).object().value("format").toInt() > workingFormat)
        return {};
    const FileTools tools(host);
    const QString path = home.workingStates();
    RETURN_IF_FAILED(tools.makeFolders(host.platform().parent(path)));
    return tools.writeAtomically(
        path,
        QJsonDocument(QJsonObject{{"format", workingFormat}, {"environments", JsonWriter().write(states)}}).toJson());
}

} // namespace gpuready
