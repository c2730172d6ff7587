#include "archives/unpack.h"

#include "archives/archive_reader.h"
#include "base/text.h"
#include "host/file_tools.h"

namespace gpuready {
namespace {

using Member = ArchiveReader::Member;

Status writeMember(Host& host, ArchiveReader& reader, const Member& member, const QString& path)
{
    RETURN_IF_FAILED(FileTools(host).makeFolders(host.platform().parent(path)));
    if (!member.linkTarget.isEmpty())
        return isLibraryOrItsTarget(host.platform(), member.linkTarget) ? host.files().makeLink(member.linkTarget, path)
                                                                        : Status();
    const auto writer = host.files().create(path);
    RETURN_IF_FAILED(writer);
    RETURN_IF_FAILED(reader.readMember([&](QByteArrayView bytes) { return (*writer)->write(bytes); }));
    RETURN_IF_FAILED((*writer)->close());
    return FileTools(host).confirmPresent(path);
}

} // namespace

Result<QList<Supply>> readArchiveSupplies(Host& host, const QString& archive, Supply::Rank rank, Task& task)
{
    const Platform platform = host.platform();
    task.begin(Stage::Check, Tr::tr("Reading %1").arg(platform.fileName(archive)));
    QMap<QString, QList<Member>> membersIn;
    QStringList companions;
    Version cudnn;
    ArchiveReader reader(host.files(), archive, task);
    RETURN_IF_FAILED(reader.forEachMember([&](const Member& member) -> Status {
        if (isLibraryOrItsTarget(platform, member.name))
            membersIn[member.folder].append(member);
        if (membersIn.value(member.folder).size() > 1000 || membersIn.size() > 1000)
            return badInput(Tr::tr("%1 holds far more libraries than any CUDA archive.").arg(archive));
        if (isCudnnCompanion(member.name))
            companions.append(platform.join(archive, member.name));
        if (!cudnn.isNull() || (member.name != "cudnn.h" && member.name != "cudnn_version.h"))
            return {};
        QByteArray header;
        RETURN_IF_FAILED(reader.readMember([&](QByteArrayView bytes) {
            if (header.isEmpty())
                header.append(bytes);
            return Status();
        }));
        cudnn = cudnnVersionInHeader(decodeText(header));
        return {};
    }));

    const Version cuda =
        parseVersion(firstCapture(platform.fileName(archive), R"((?:^cudnn-(?=[\d.]+-(?:windows|linux))|_cuda)(\d+))"));
    QList<Supply> supplies;
    for (const QList<Member>& members : std::as_const(membersIn)) {
        Supply supply{
            rank,
            {.path = archive, .state = FolderState::Listed, .role = Folder::Role::Source, .companions = companions},
            Package{archive}};
        for (const Member& member : members) {
            const auto name = LibraryName::parse(platform, member.name);
            if (!name)
                continue;
            qint64 size = member.size;
            for (const Member& target : members)
                size = target.name.startsWith(member.name) ? std::max(size, target.size) : size;
            const BinaryInfo binary{.architecture = QSysInfo::buildCpuArchitecture(), .ownName = member.name};
            supply.folder.files.insert(platform.key(member.name),
                                       {platform.join(archive, member.name), size, binary,
                                        name->isCudnn() ? cudnn : Version(), name->isCudnn() ? cuda : Version()});
        }
        supplies.append(supply);
    }
    return supplies;
}

Result<QStringList> unpackLibraries(Host& host, const QString& archive, const QString& folder, Task& task)
{
    const Platform platform = host.platform();
    task.begin(Stage::Fetch, Tr::tr("Unpacking %1").arg(platform.fileName(archive)));
    QStringList memberFolders;
    QStringList paths;
    ArchiveReader reader(host.files(), archive, task);
    RETURN_IF_FAILED(reader.forEachMember([&](const Member& member) -> Status {
        QString place;
        if (isLibraryOrItsTarget(platform, member.name) && member.folder.section(u'/', -1) != "stubs") {
            // Files of one name in several folders are different builds, so they stay apart.
            if (!memberFolders.contains(member.folder))
                memberFolders.append(member.folder);
            place = "bin" + QString::number(memberFolders.indexOf(member.folder));
        } else if (isCudnnCompanion(member.name) && member.linkTarget.isEmpty()) {
            place = member.name.endsWith(".h", Qt::CaseInsensitive) ? QString("include") : QString("lib");
        } else {
            return {};
        }
        paths.append(platform.join(folder, place + u'/' + member.name));
        return writeMember(host, reader, member, paths.last());
    }));
    return paths;
}

} // namespace gpuready
