#pragma once

#include "support/linux_machine.h"
#include "support/loopback_server.h"
#include "support/wheel_index.h"

namespace gpuready::test {

/// A Linux user with one environment, whose pip, uv and gpuready reach the loopback index and nothing else.
struct IndexUser : LinuxMachine {
    LoopbackServer server;
    QString prefix = home() + "/课程 env";
    QString python = prefix + "/bin/python";

    explicit IndexUser(const WheelIndex& index) : server(index.files())
    {
        put(home() + "/.config/pip/pip.conf", "[global]\nindex-url = " + server.url().toUtf8() + "/simple\n");
        variables.insert("https_proxy", server.url());
    }

    QStringList cpuPages() const
    {
        QStringList options;
        for (const QString& name : QStringList{"torch", "torchvision", "torchaudio"})
            options << "--find-links" << server.url() + "/whl/cpu/" + name + u'/';
        return options;
    }

    QStringList sourceOptions() const { return {"--mirror", server.url() + "/whl"}; }

    QStringList fixWords(const QString& mode) const
    {
        return QStringList{"fix", mode, "--json", "--allow-packages", "--python", python} + sourceOptions();
    }

    Ran fix(const QString& mode = "--yes") const { return gpuready(fixWords(mode)); }

    static QString siteOf(const QString& python)
    {
        const QDir library(Platform(Platform::Linux).join(python, "../../lib"));
        return library.filePath(library.entryList({"python3.*"}).value(0) + "/site-packages");
    }

    QString frameworks() const { return packagesLike(siteOf(python), "^t(orch|ensorflow)"); }
    QStringList packages() const { return describeTree(siteOf(python), "/__pycache__$"); }
};

} // namespace gpuready::test
