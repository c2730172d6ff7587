#include "fixer/kit.h"

#include "base/text.h"
#include "fixer/apply.h"
#include "host/file_tools.h"
#include "packages/package_tools.h"
#include "planner/plan_text.h"

#include <QJsonDocument>

namespace gpuready {
namespace {

constexpr int formatVersion = 1;

QString manifestIn(Host& host, const QString& folder)
{
    return host.platform().join(folder, "kit.json");
}

} // namespace

bool Kit::isIn(Host& host, const QString& folder)
{
    return host.files().facts(manifestIn(host, folder)).isFile();
}

Result<Kit> Kit::open(Host& host, const QString& folder)
{
    const QJsonDocument json = QJsonDocument::fromJson(FileTools(host).readText(manifestIn(host, folder)).toUtf8());
    if (json["format"].toInt() != formatVersion || !json["sha256"].isObject())
        return badInput(Tr::tr("%1 is damaged, or was written by a newer gpuready.").arg(manifestIn(host, folder)));
    Kit kit(host, folder);
    kit.m_hashes = json["sha256"].toObject();
    return kit;
}

QString Kit::relative(const QString& path) const
{
    const Platform platform = m_host->platform();
    return platform.clean(path)
        .mid(platform.clean(m_folder).size())
        .split(platform.separator(), Qt::SkipEmptyParts)
        .join(u'/');
}

Status Kit::check(const QString& path) const
{
    const auto hash = FileTools(*m_host).sha256(path);
    if (!hash || *hash != m_hashes[relative(path)].toString())
        return badInput(Tr::tr("%1 is not the file that was put into this kit. Have the kit made again.").arg(path));
    return {};
}

/// All files are copied under other names first, so that a full stick costs the kit nothing that it had.
Status Kit::add(const QList<FileCopy>& copies, const QList<License>& licenses, Task& task)
{
    const Platform platform = m_host->platform();
    const FileTools tools(*m_host);
    for (const FileCopy& copy : copies) {
        task.begin(Stage::Change, Tr::tr("Writing %1").arg(platform.fileName(copy.to)));
        RETURN_IF_FAILED(tools.makeFolders(platform.parent(copy.to)));
        const auto hash = tools.copy(copy.from, FileTools::temporaryFor(copy.to), task);
        RETURN_IF_FAILED(hash);
        m_hashes[relative(copy.to)] = *hash;
    }
    for (const FileCopy& copy : copies)
        RETURN_IF_FAILED(m_host->files().rename(FileTools::temporaryFor(copy.to), copy.to));

    QStringList terms{kitTerms()};
    for (const License& license : licenses)
        terms.append(license.title + ": " + license.url);
    RETURN_IF_FAILED(
        tools.writeAtomically(platform.join(m_folder, "kit-terms.txt"), (terms << QString()).join("\r\n").toUtf8()));
    return tools.writeAtomically(manifestIn(*m_host, m_folder),
                                 QJsonDocument(QJsonObject{{"format", formatVersion}, {"sha256", m_hashes}}).toJson());
}

Result<qsizetype> Kit::write(Host& host, const Inventory& inventory, const Catalog& catalog, const Plan& plan,
                             Task& task)
{
    const Platform platform = host.platform();
    auto kit = isIn(host, plan.kitFolder) ? open(host, plan.kitFolder) : Kit(host, plan.kitFolder);
    RETURN_IF_FAILED(kit);
    QList<FileCopy> copies = plan.copies;
    QStringList wheels;
    for (const PackageChange& change : plan.packagesAllowed ? plan.packageChanges : QList<PackageChange>()) {
        task.begin(Stage::Fetch, Tr::tr("Fetching %1").arg(change.packages.join(", ")));
        RETURN_IF_FAILED(PackageTools(host, inventory, task).run(change.fetch, change.python));
        for (const QString& name : host.files().list(change.wheelFolder).files) {
            if (!wheels.contains(name))
                copies.append(
                    {platform.join(change.wheelFolder, name), platform.join(plan.kitFolder, "wheels/" + name)});
            wheels.append(name);
        }
    }
    qint64 bytes = 0;
    for (const FileCopy& copy : std::as_const(copies))
        bytes += host.files().facts(copy.from).size;
    RETURN_IF_FAILED(requireSpace(host, plan.kitFolder, bytes));

    const bool existed = host.files().facts(plan.kitFolder).exists();
    const Status added = kit->add(copies, licensesOf(plan, catalog), task);
    if (added)
        return copies.size();
    for (const FileCopy& copy : std::as_const(copies)) {
        std::ignore = host.files().remove(FileTools::temporaryFor(copy.to));
        std::ignore = host.files().removeFolder(platform.parent(copy.to));
    }
    if (!existed)
        std::ignore = host.files().removeFolder(plan.kitFolder);
    return added.error();
}

} // namespace gpuready
