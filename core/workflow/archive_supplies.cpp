#include "workflow/archive_supplies.h"

#include "archives/archive_reader.h"
#include "base/text.h"
#include "wording/sources.h"

#include <QSysInfo>

namespace gpuready {

using Member = ArchiveReader::Member;

Result<QList<Supply>> readArchiveSupplies(Host& host, const QString& archive, Supply::Rank rank, Task& task)
{
    const Platform platform = host.platform();
    task.begin(Stage::Check, say::reading(platform.fileName(archive)));
    QMap<QString, QList<Member>> membersIn;
    QStringList companions;
    Version cudnn;
    ArchiveReader reader(host.files(), archive, task);
    RETURN_IF_FAILED(reader.forEachMember([&](const Member& member) -> Status {
        if (isLibraryOrItsTarget(platform, member.name))
            membersIn[member.folder].append(member);
        if (membersIn.value(member.folder).size() > 1000 || membersIn.size() > 1000)
            return badInput(say::tooManyLibraries(archive));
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
            Archive{archive}};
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

} // namespace gpuready
