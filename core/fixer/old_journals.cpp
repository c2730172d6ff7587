#include "fixer/old_journals.h"

#include "base/structured_text.h"
#include "steps/copy_step.h"
#include "steps/environment_step.h"
#include "steps/packages_step.h"
#include "steps/variable_step.h"

namespace gpuready {

namespace {

FileChange fileOf(const QJsonValue& json, qsizetype index, Platform platform)
{
    FileChange file;
    JsonReader::read(json, file);
    if (const QJsonValue old = json["old"]; old.isObject()) {
        file.old.kind = FileFacts::Kind::File;
        file.old.linkTarget = old["link"].toString();
        file.oldSha256 = old["sha256"].toString();
    }
    if (!file.oldSha256.isEmpty())
        file.backup = QString::number(index) + u'-' + platform.fileName(file.path) + ".backup";
    return file;
}

VariableStep variableOf(const QJsonValue& json)
{
    VariableStep step;
    step.variable = json["name"].toString();
    step.ownEntries = stringsOf(json["own_entries"]);
    if (json["before"].isObject())
        JsonReader::read(json["before"], step.savedBefore.emplace());
    if (json["after"].isObject())
        JsonReader::read(json["after"], step.savedAfter.emplace());
    return step;
}

} // namespace

Steps stepsOfOldJournal(const QJsonValue& json, Platform platform)
{
    Steps steps;
    CopyStep written;
    for (const QJsonValue file : json["files"].toArray())
        written.files.append(fileOf(file, written.files.size(), platform));
    steps.add(written);

    int backups = 0;
    for (const QJsonValue packages : json["packages"].toArray()) {
        PackagesStep step;
        JsonReader::read(packages, step.replaced);
        step.replaced.history.kind = FileFacts::Kind::File;
        step.backup = QString("packages-%1.tar").arg(backups++);
        steps.add(step);
    }
    if (EnvironmentStep step; json["environment"].isObject() && JsonReader::read(json["environment"], step.made))
        steps.add(step);
    for (const QJsonValue variable : json["variables"].toArray())
        steps.add(variableOf(variable));
    return steps;
}

} // namespace gpuready
