#include "packages/conda_answers.h"

#include "base/lists.h"
#include "packages/requirements.h"
#include "wording/packages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpuready {

namespace {

/// mamba lists its problems, and conda names an exception. Neither does so for a channel that is out of reach.
bool saysUnsolvable(const QJsonDocument& json)
{
    const QString exception = json["exception_name"].toString();
    return json["solver_problems"].isArray() || exception.contains("Unsatisfiable") || exception.contains("NotFound");
}

struct CondaAnswer {
    Resolution resolution;
    bool isUnsolvable = false;
};

Result<CondaAnswer> askEachChannel(const PackageTools& tools, const CondaOrder& order, const QString& python)
{
    CondaAnswer answer{Resolution::unresolved(say::noIndexAnswers())};
    const ToolRun dryRun = order.run({"--dry-run", "--json"});
    for (qsizetype i = 0; i < dryRun.attempts.size(); ++i) {
        const auto output = tools.ask(dryRun.attempts[i], python);
        RETURN_IF_FAILED(output);
        const QJsonDocument json = QJsonDocument::fromJson(*output);
        if (json["success"].toBool()) {
            Resolution resolution{
                .isResolved = true, .changes = readCondaActions(*output), .answeredBy = order.channels[i]};
            for (const Resolution::Change& change : std::as_const(resolution.changes))
                resolution.downloadBytes += change.size;
            return CondaAnswer{resolution};
        }
        answer.isUnsolvable |= saysUnsolvable(json);
    }
    return answer;
}

QStringList chosenFor(const QStringList& specs, const Resolution& resolution)
{
    QStringList pins;
    for (const Resolution::Change& change : resolution.changes) {
        if (anyOf(specs, [&](const QString& spec) { return packageName(spec) == packageName(change.name); }))
            pins.append(change.name + u'=' + change.now.section(u'-', 0, 0));
    }
    return pins;
}

} // namespace

QList<Resolution::Change> readCondaActions(const QByteArray& output)
{
    QJsonValue actions = QJsonDocument::fromJson(output)["actions"];
    // Older releases have one entry for each environment.
    if (actions.isArray())
        actions = actions.toArray().at(0);
    QMap<QString, Resolution::Change> changes;
    const auto changeOf = [&](const QJsonValue& package) -> Resolution::Change& {
        Resolution::Change& change = changes[package["name"].toString()];
        change.name = package["name"].toString();
        return change;
    };
    const auto versionIn = [](const QJsonValue& package) {
        return package["version"].toString() + u'-' + package["build_string"].toString(package["build"].toString());
    };
    const QJsonObject lists = actions.toObject();
    for (const QJsonValue package : lists["UNLINK"].toArray())
        changeOf(package).was = versionIn(package);
    for (const QJsonValue package : lists["LINK"].toArray())
        changeOf(package).now = versionIn(package);
    for (const QJsonValue package : lists["FETCH"].toArray())
        changeOf(package).size = package["size"].toInteger();
    return changes.values();
}

Result<Resolution> askConda(const PackageTools& tools, const CondaOrder& order, const QString& python)
{
    if (order.offline)
        return Resolution::unresolved(say::youAreOffline());
    const auto answer = askEachChannel(tools, order, python);
    RETURN_IF_FAILED(answer);
    if (!answer->isUnsolvable)
        return answer->resolution;

    const QString obstacle = say::condaCannotInstall((order.build + order.others).join(", "));
    // One solve can take a minute.
    constexpr qsizetype mostTrials = 2;
    for (const QStringList& build : order.nearby.mid(0, mostTrials)) {
        CondaOrder trial = order;
        trial.build = build;
        const auto other = askEachChannel(tools, trial, python);
        RETURN_IF_FAILED(other);
        if (const QStringList pins = chosenFor(build, other->resolution); !pins.isEmpty())
            return badInput(say::refusedWithWay(obstacle, pins.join(u' ')));
    }
    return badInput(say::refusedWithoutWay(obstacle));
}

} // namespace gpuready
