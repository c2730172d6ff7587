#include "host/shell_variables.h"
#include "host/system_host.h"
#include "wording/files.h"

#include <QDir>
#include <QStandardPaths>

#include <unistd.h>

namespace gpuready {
namespace {

class LinuxHost : public SystemHost {
public:
    Platform platform() const override { return Platform::Linux; }

    Places places() const override
    {
        Places places = standardPlaces();
        const QString triplet = QSysInfo::buildCpuArchitecture().replace("arm64", "aarch64") + "-linux-gnu";
        for (const QString& folder : QStringList{"/lib/" + triplet, "/lib64", "/lib"}) {
            places.system.append(folder);
            // On most systems the two are one folder.
            if (!QFileInfo(folder.section(u'/', 0, 1)).isSymLink())
                places.system.append("/usr" + folder);
        }
        return places;
    }

    SavedVariables& savedVariables() override { return m_variables; }
    QStringList registrySubkeys(Hive /*hive*/, const QString& /*key*/) override { return {}; }
    QString registryText(Hive /*hive*/, const QString& /*key*/, const QString& /*name*/) override { return {}; }

    QStringList runningPrograms() override
    {
        const FileTools tools(*this);
        QStringList names;
        for (const QString& process : tools.subfolders("/proc", R"(\d+)")) {
            if (QFileInfo(process).ownerId() == ::getuid())
                names.append(tools.readText(process + "/comm").trimmed());
        }
        return names;
    }

    FilesInUse findInUse(const QStringList& /*paths*/) override { return {}; }
    bool canElevate() const override { return false; }

    Status changeToolkit(const Version& /*toolkit*/, const QList<ToolkitChange>& /*changes*/) override
    {
        return Error{say::toolkitNeedsRoot(), Error::Kind::Refused};
    }

private:
    ShellVariables m_variables{SystemHost::files(), QDir::homePath(),
                               QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)};
};

} // namespace

std::unique_ptr<Host> makeSystemHost()
{
    return std::make_unique<LinuxHost>();
}

} // namespace gpuready
