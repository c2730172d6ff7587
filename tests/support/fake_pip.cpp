#include "support/fake_pip.h"

#include "archives/archive_reader.h"
#include "packages/installed_packages.h"

namespace gpuready::test {

void installWheel(FakeHost& host, const QString& site, const QByteArray& wheel)
{
    MemoryFiles files(Platform::Linux);
    files.put("/wheel", wheel);
    Task task;
    ArchiveReader reader(files, "/wheel", task);
    std::ignore = reader.forEachMember([&](const ArchiveReader::Member& member) {
        QByteArray bytes;
        Status read = reader.readMember([&](QByteArrayView piece) {
            bytes += piece;
            return Status();
        });
        host.put(host.join(site, member.folder + u'/' + member.name), bytes);
        return read;
    });
}

QString addCpuTorch(FakeHost& host, const QString& prefix)
{
    QString python = host.addPython(prefix, "3.10");
    const QString site = host.sitePackages(prefix, "3.10");
    host.put(host.join(site, "pip/__init__.py"), {});
    installWheel(host, site, pyTorchWheel(host.platform(), {}).second);
    return python;
}

void actAsPip(FakeHost& host, const QString& cuda)
{
    host.python = [&host, wheel = pyTorchWheel(host.platform(), cuda)](const Command& command, Task& /*task*/) {
        const QStringList& words = command.arguments;
        const bool isInFolder = !host.isWindows() || command.program.contains("Scripts");
        const QString prefix = host.join(command.program, isInFolder ? QString("../..") : QString(".."));
        const QString site = host.sitePackages(prefix, "3.10");
        if (words.contains("venv")) {
            host.put(host.join(words.last(), "pyvenv.cfg"), "home = " + prefix.toUtf8());
            host.put(host.join(words.last(), "Scripts/python.exe"), host.build({}));
        } else if (words.contains("wheel")) {
            host.put(host.join(words[words.indexOf("--wheel-dir") + 1], wheel.first), wheel.second);
        } else if (words.contains("uninstall")) {
            for (const InstalledPackage& package : installedPackages(host, prefix, {site})) {
                for (const QString& path :
                     words.contains(package.name) ? filesOf(host, package) << package.record : QStringList())
                    host.disk.erase(path);
            }
        } else if (words.contains("install")) {
            installWheel(host, site, wheel.second);
        } else if (host.passesProofs) {
            command.onLine(R"(@gpuready {"event": "trained"})");
        }
        return CommandResult{CommandResult::End::Exited};
    };
}

} // namespace gpuready::test
