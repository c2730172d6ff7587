#include "real/conda_channel.h"
#include "support/fake_host.h"
#include "support/linux_machine.h"
#include "support/loopback_server.h"

#include <QStandardPaths>

using namespace gpuready;
using namespace gpuready::test;

namespace {

QString installer(const QString& name)
{
    return name == "micromamba" ? QStandardPaths::findExecutable(name)
                                : preparedFolder("GPUREADY_TEST_ENVS") + "/installers/bin/" + name;
}

QString torchVersionIn(const QString& python)
{
    return runProgram(python, {"-B", "-c", "import torch.version as v; print(v.__version__)"}).all().trimmed();
}

struct UvUser : LinuxMachine {
    QString wheels = home() + "/wheels";

    UvUser()
    {
        QDir().mkpath(home() + "/.local/bin");
        QFile::link(installer("uv"), home() + "/.local/bin/uv");
    }

    void offer(const QString& cuda)
    {
        const auto [name, bytes] = pyTorchWheel(Platform::Linux, cuda);
        QDir(wheels).removeRecursively();
        put(wheels + u'/' + name, bytes);
    }
};

Members channelWithPyTorch()
{
    CondaChannel channel("installers");
    for (const QString& cuda : QStringList{"", "12.6"}) {
        Members files = pyTorchFiles(Platform::Linux, "2.10.0", cuda);
        files[files.keys().filter("torch-").first().replace("METADATA", "INSTALLER")] = "conda";
        Members contents;
        for (auto it = files.begin(); it != files.end(); ++it)
            contents["lib/python3.12/site-packages/" + it.key()] = *it;
        channel.addStandIn("pytorch", "2.10.0", cuda.isEmpty() ? QString("cpu_0") : QString("cuda126_0"), contents);
    }
    channel.addStandIn("cuda-version", "12.6", "0");
    return channel.files();
}

} // namespace

/// The real uv, conda and micromamba. PyTorch and the driver are stand-ins.
class InstallersTest : public QObject {
    Q_OBJECT

private slots:
    void uvSwapsAPackage()
    {
        UvUser machine;
        const QString prefix = machine.home() + "/课程 env";
        const QString python = prefix + "/bin/python";
        machine.offer({});
        mustRun(installer("uv"), {"venv", "--offline", "--python", "/usr/bin/python3", prefix}, machine.variables);
        mustRun(installer("uv"),
                {"pip", "install", "--python", python, "--no-index", "--find-links", machine.wheels, "torch"},
                machine.variables);
        machine.offer("12.6");
        // Python compiles uv's start-up file when it first runs.
        mustRun(python, {"-c", ""}, machine.variables);
        const QStringList before = machine.snapshot();

        const Ran fix = machine.gpuready({"fix", "--yes", "--json", "--offline", "--allow-packages", "--python", python,
                                          "--source", machine.wheels});
        VERIFY_CONTAINS(fix.errors, "uv pip install");
        QVERIFY2(torchVersionIn(python) == "2.7.1+cu126", qUtf8Printable(fix.errors));
        VERIFY_EXIT(machine.gpuready({"undo"}), 0);
        QCOMPARE(differences(machine.snapshot(), before), QStringList());
    }

    void uvMakesAnEnvironment()
    {
        UvUser machine;
        machine.offer("12.6");
        for (const QString& name : QStringList{"torchvision", "torchaudio", "course"})
            machine.put(machine.wheels + u'/' + name + "-1.0-py3-none-any.whl",
                        wheelOf(name, "1.0", {{name + ".py", {}}}));
        const QString file = machine.home() + "/environment.yml";
        machine.put(file, "dependencies:\n- pytorch\n- course=1\n- python=" + LinuxMachine::series().toUtf8());
        const QStringList before = machine.snapshot();

        const Ran setup = machine.gpuready(
            {"setup", "--requirements", file, "--yes", "--json", "--offline", "--source", machine.wheels});
        const QString python = setup.json().value("plan")["environment"]["python"].toString();
        VERIFY_CONTAINS(setup.errors, "uv venv");
        QVERIFY2(torchVersionIn(python) == "2.7.1+cu126", qUtf8Printable(setup.errors));
        QCOMPARE(runProgram(python, {"-c", "import course"}).exitCode, 0);
        VERIFY_EXIT(machine.gpuready({"undo"}), 0);
        QCOMPARE(differences(machine.snapshot(), before), QStringList());
    }

    void condaSwapsAPackage_data()
    {
        QTest::addColumn<QString>("program");
        for (const char* name : {"conda", "micromamba"})
            QTest::newRow(name) << installer(QString::fromUtf8(name));
    }

    void condaSwapsAPackage()
    {
        QFETCH(QString, program);
        LinuxMachine machine;
        const LoopbackServer server(channelWithPyTorch());
        machine.put(machine.home() + "/.condarc", "channel_alias: " + server.url().toUtf8());
        // Whatever else conda may want from the network ends here too.
        machine.variables.insert("https_proxy", server.url());
        machine.variables.insert("CONDA_EXE", program);
        const QString prefix = machine.home() + "/env";
        const QString python = prefix + "/bin/python";
        mustRun(program,
                {"create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", "python",
                 "pytorch=*=cpu*"},
                machine.variables);
        const QStringList before = describeTree(prefix, "/__pycache__$");

        const Ran fix = machine.gpuready({"fix", "--yes", "--json", "--allow-packages", "--python", python});
        QVERIFY2(torchVersionIn(python) == "2.10.0+cu126", qUtf8Printable(fix.errors));
        // The stand-in PyTorch cannot compute.
        QCOMPARE(errorCodesIn(fix.json()), QStringList{"no-gpu-visible"});
        VERIFY_EXIT(machine.gpuready({"undo"}), 0);
        const QStringList changed = differences(describeTree(prefix, "/__pycache__$"), before);
        QVERIFY2(changed.isEmpty(), qUtf8Printable(changed.join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(InstallersTest)
#include "tst_installers.moc"
