#include "fixer/journal.h"

#include "host/file_tools.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpuready {
namespace {

constexpr int formatVersion = 3;

QJsonValue toJson(const std::optional<SavedValue>& value)
{
    if (!value)
        return QJsonValue::Null;
    // "text" is for a person who restores the value by hand.
    return QJsonObject{{"type", qint64(value->type)},
                       {"bytes", QString::fromLatin1(value->bytes.toBase64())},
                       {"text", value->text()}};
}

std::optional<SavedValue> savedValueFrom(const QJsonValue& json)
{
    if (!json.isObject())
        return {};
    return SavedValue{quint32(json["type"].toInteger()), QByteArray::fromBase64(json["bytes"].toString().toLatin1())};
}

QJsonObject toJson(const QMap<QString, QString>& versions)
{
    QJsonObject json;
    for (auto it = versions.begin(); it != versions.end(); ++it)
        json.insert(it.key(), it.value());
    return json;
}

QMap<QString, QString> versionsFrom(const QJsonObject& json)
{
    QMap<QString, QString> versions;
    for (auto it = json.begin(); it != json.end(); ++it)
        versions.insert(it.key(), it->toString());
    return versions;
}

QJsonObject toJson(const Journal& journal)
{
    QJsonArray files;
    for (const FileStep& step : journal.files) {
        QJsonObject file{{"path", step.path}, {"sha256", step.sha256}};
        if (!step.link.isEmpty())
            file["link"] = step.link;
        if (step.old.exists()) {
            file["old"] = QJsonObject{{"sha256", step.oldSha256},
                                      {"modified", step.old.modified},
                                      {"permissions", step.old.permissions},
                                      {"link", step.old.linkTarget}};
        }
        files.append(file);
    }
    QJsonArray variables;
    for (const VariableStep& step : journal.variables) {
        variables.append(QJsonObject{{"name", step.name},
                                     {"before", toJson(step.before)},
                                     {"after", toJson(step.after)},
                                     {"own_entries", QJsonArray::fromStringList(step.ownEntries)}});
    }
    QJsonArray toolkits;
    for (const Toolkit& toolkit : journal.toolkits)
        toolkits.append(QJsonObject{{"version", toolkit.version.toString()}, {"root", toolkit.root}});
    QJsonArray packages;
    for (const PackageStep& step : journal.packages) {
        packages.append(QJsonObject{{"prefix", step.prefix},
                                    {"site_packages", QJsonArray::fromStringList(step.sitePackages)},
                                    {"before", toJson(step.before)},
                                    {"after", toJson(step.after)},
                                    {"new_files", QJsonArray::fromStringList(step.newFiles)},
                                    {"history", QJsonObject{{"size", step.history.size},
                                                            {"modified", step.history.modified},
                                                            {"permissions", step.history.permissions}}}});
    }
    QJsonValue environment;
    if (journal.environment)
        environment = QJsonObject{{"prefix", journal.environment->prefix},
                                  {"packages", QJsonArray::fromStringList(journal.environment->packages)}};
    return {{"format", formatVersion},
            {"packages", packages},
            {"environment", environment},
            {"data_folder", journal.dataFolder},
            {"state", nameOf(journal.state)},
            {"time", journal.time.toString(Qt::ISODate)},
            {"command", journal.command},
            {"pythons", QJsonArray::fromStringList(journal.pythons)},
            {"frameworks", QJsonArray::fromStringList(journal.frameworks)},
            {"folders", QJsonArray::fromStringList(journal.folders)},
            {"files", files},
            {"variables", variables},
            {"toolkits", toolkits}};
}

std::optional<Journal> journalFrom(const QJsonObject& json, int id)
{
    const auto strings = [](const QJsonValue& value) { return value.toVariant().toStringList(); };
    const auto state = valueNamed<Journal::State>(json["state"].toString());
    // Format 2 only added keys, and 3 the files that are removed.
    if (json["format"].toInt() < 1 || json["format"].toInt() > formatVersion || !state)
        return {};
    Journal journal{id,
                    *state,
                    QDateTime::fromString(json["time"].toString(), Qt::ISODate),
                    json["command"].toString(),
                    strings(json["pythons"]),
                    strings(json["frameworks"]),
                    strings(json["folders"])};
    for (const QJsonValue file : json["files"].toArray()) {
        FileStep step{file["path"].toString(), file["sha256"].toString(), {}, {}, file["link"].toString()};
        if (const QJsonValue old = file["old"]; old.isObject()) {
            step.old = {FileFacts::Kind::File, 0, old["modified"].toInteger(), old["permissions"].toInt(),
                        old["link"].toString()};
            step.oldSha256 = old["sha256"].toString();
        }
        journal.files.append(step);
    }
    for (const QJsonValue variable : json["variables"].toArray()) {
        journal.variables.append({variable["name"].toString(), savedValueFrom(variable["before"]),
                                  savedValueFrom(variable["after"]), strings(variable["own_entries"])});
    }
    for (const QJsonValue toolkit : json["toolkits"].toArray())
        journal.toolkits.append({parseVersion(toolkit["version"].toString()), toolkit["root"].toString()});
    for (const QJsonValue step : json["packages"].toArray()) {
        const QJsonValue history = step["history"];
        journal.packages.append({step["prefix"].toString(),
                                 strings(step["site_packages"]),
                                 versionsFrom(step["before"].toObject()),
                                 versionsFrom(step["after"].toObject()),
                                 strings(step["new_files"]),
                                 {FileFacts::Kind::File, history["size"].toInteger(), history["modified"].toInteger(),
                                  history["permissions"].toInt()}});
    }
    if (const QJsonValue environment = json["environment"]; environment.isObject())
        journal.environment = {environment["prefix"].toString(), strings(environment["packages"])};
    journal.dataFolder = json["data_folder"].toString();
    return journal;
}

} // namespace

QString stateText(Journal::State state)
{
    return QStringList{Tr::tr("Unfinished"),    Tr::tr("In place"), Tr::tr("Unfinished"),
                       Tr::tr("Partly undone"), Tr::tr("Undone"),   Tr::tr("Rolled back")}[int(state)];
}

QString Journal::summary() const
{
    QStringList parts;
    if (!files.isEmpty())
        parts.append(files.size() == 1 ? Tr::tr("1 file") : Tr::tr("%1 files").arg(files.size()));
    if (!packages.isEmpty())
        parts.append(Tr::tr("packages"));
    if (environment)
        parts.append(Tr::tr("a new environment"));
    for (const VariableStep& step : variables)
        parts.append(step.name);
    //: %1 names frameworks, %2 lists what was changed for them
    return frameworks.isEmpty() ? parts.join(", ") : Tr::tr("%1: %2").arg(frameworks.join(", "), parts.join(", "));
}

JournalStore::JournalStore(Host& host, const OwnFolder& home) : m_host(host), m_folder(home.journals()) {}

QString JournalStore::pathOf(int id) const
{
    return m_host.platform().join(m_folder, QString::number(id) + "/journal.json");
}

JournalStore::Contents JournalStore::load() const
{
    Contents contents;
    for (const QString& name : m_host.files().list(m_folder).folders) {
        const QString path = pathOf(name.toInt());
        // Without a journal file the repair never began.
        if (name.toInt() <= 0 || !m_host.files().facts(path).exists())
            continue;
        const auto bytes = FileTools(m_host).read(path);
        QJsonDocument json = QJsonDocument::fromJson(bytes.valueOr({}));
        if (json.isNull())
            json = QJsonDocument::fromJson(FileTools(m_host).read(path + ".copy").valueOr({}));
        const auto journal = journalFrom(json.object(), name.toInt());
        if (journal)
            contents.journals.append(*journal);
        else
            contents.errors.append(bytes ? Error{Tr::tr("%1 is damaged, or was written by a newer gpuready.").arg(path)}
                                         : bytes.error());
    }
    std::ranges::sort(contents.journals, {}, &Journal::id);
    return contents;
}

Status JournalStore::save(const Journal& journal) const
{
    const FileTools tools(m_host);
    RETURN_IF_FAILED(tools.makeFolders(m_host.platform().parent(pathOf(journal.id))));
    const QByteArray bytes = QJsonDocument(toJson(journal)).toJson();
    // A disk that loses power may tear a file even after it has confirmed it.
    RETURN_IF_FAILED(tools.writeAtomically(pathOf(journal.id) + ".copy", bytes));
    return tools.writeAtomically(pathOf(journal.id), bytes);
}

int JournalStore::nextId() const
{
    int highest = 0;
    for (const QString& name : m_host.files().list(m_folder).folders)
        highest = std::max(highest, name.toInt());
    return highest + 1;
}

QString JournalStore::backupFolder(const Journal& journal) const
{
    const Platform platform = m_host.platform();
    return journal.dataFolder.isEmpty() ? platform.parent(pathOf(journal.id))
                                        : platform.join(journal.dataFolder, "backups/" + QString::number(journal.id));
}

QString JournalStore::backupPath(const Journal& journal, qsizetype fileIndex) const
{
    const Platform platform = m_host.platform();
    const QString name = platform.fileName(journal.files[fileIndex].path);
    return platform.join(backupFolder(journal), QString("%1-%2.backup").arg(QString::number(fileIndex), name));
}

QString JournalStore::environmentListPath(const Journal& journal) const
{
    return m_host.platform().join(pathOf(journal.id), "../environment.json");
}

QString JournalStore::packageBackupPath(const Journal& journal, qsizetype stepIndex) const
{
    return m_host.platform().join(backupFolder(journal), QString("packages-%1.tar").arg(stepIndex));
}

} // namespace gpuready
