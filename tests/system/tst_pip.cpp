#include "support/fake_host.h"
#include "support/linux_machine.h"
#include "support/loopback_server.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

/// A venv in which the system's real pip has installed a CPU-only stand-in for PyTorch.
struct CpuTorch : LinuxMachine {
    QString python = addPython(home() + "/课程 env", {});
    QString wheels = home() + "/wheels";

    CpuTorch()
    {
        offer({});
        mustRun(python, {systemPip(), "install", "--no-index", "--find-links", wheels, "torch"}, variables);
    }

    void offer(const QString& cuda, bool withRecord = true)
    {
        const auto [name, bytes] = pyTorchWheel(Platform::Linux, cuda, withRecord);
        QDir(wheels).removeRecursively();
        put(wheels + u'/' + name, bytes);
    }

    Ran fix() const
    {
        return gpuready(
            {"fix", "--yes", "--json", "--offline", "--allow-packages", "--python", python, "--source", wheels});
    }
    QString version() const
    {
        return runProgram(python, {"-B", "-c", "import torch.version as v; print(v.__version__)"}).output.trimmed();
    }
};

} // namespace

class PipTest : public QObject {
    Q_OBJECT

private slots:
    void swapsAPackageAndUndoesItWithoutPip()
    {
        CpuTorch machine;
        machine.offer("12.6");
        const QStringList before = machine.snapshot();
        const Ran offered = machine.gpuready({"fix", "--yes", "--offline", "--python", machine.python});
        VERIFY_EXIT(offered, 1);
        VERIFY_CONTAINS(offered.output, "With --allow-packages");
        QCOMPARE(differences(machine.snapshot(), before), QStringList());

        const Ran fix = machine.fix();
        VERIFY_CONTAINS(fix.errors, "Successfully installed torch-2.7.1+cu126");
        // The stand-in PyTorch cannot compute.
        QCOMPARE(errorCodesIn(fix.json()), QStringList{"no-gpu-visible"});
        QCOMPARE(machine.version(), "2.7.1+cu126");

        QVERIFY(QDir().rename(machine.wheels, machine.wheels + ".away"));
        const Ran undo = machine.gpuready({"undo"});
        VERIFY_EXIT(undo, 0);
        QVERIFY(QDir().rename(machine.wheels + ".away", machine.wheels));
        QCOMPARE(machine.version(), "2.7.1+cpu");
        QCOMPARE(differences(machine.snapshot(), before), QStringList());
    }

    void aFailingPipLeavesTheMachineAsItWas_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("no wheel") << QString("No matching distribution");
        QTest::newRow("CPU wheel") << QString("without CUDA, so nothing was uninstalled");
        QTest::newRow("fails halfway") << QString("RECORD");
    }

    void aFailingPipLeavesTheMachineAsItWas()
    {
        QFETCH(QString, cause);
        CpuTorch machine;
        machine.offer("12.6", false);
        if (cause.startsWith("without CUDA"))
            machine.put(machine.wheels + "/torch-2.7.1+cu126-py3-none-any.whl",
                        wheelOf("torch", "2.7.1+cu126", pyTorchFiles(Platform::Linux, "2.7.1", {})));
        if (cause.startsWith("No matching"))
            QVERIFY(QFile::rename(QDir(machine.wheels).entryInfoList(QDir::Files).first().filePath(),
                                  machine.wheels + "/other-1-py3-none-any.whl"));
        const QStringList before = machine.snapshot();
        const Ran fix = machine.fix();
        VERIFY_EXIT(fix, 3);
        VERIFY_CONTAINS(fix.errors, cause);
        QCOMPARE(differences(machine.snapshot(), before), QStringList());
    }

    void anUndoThatWouldBreakALaterPackageAsks()
    {
        CpuTorch machine;
        machine.offer("12.6");
        machine.fix();
        const QString wheel = machine.home() + "/torchvision-0.22.1+cu126-py3-none-any.whl";
        machine.put(wheel, wheelOf("torchvision", "0.22.1+cu126", {{"torchvision/__init__.py", {}}}));
        mustRun(machine.python, {CpuTorch::systemPip(), "install", "--no-index", wheel}, machine.variables);

        const Ran declined = machine.gpuready({"undo"});
        VERIFY_EXIT(declined, 1);
        VERIFY_CONTAINS(declined.errors, "torchvision 0.22.1+cu126 since. It does not work with torch 2.7.1+cpu");
        QCOMPARE(machine.version(), "2.7.1+cu126");
        const Ran agreed = runProgram(BIN_DIR "/gpuready", {"undo"}, machine.variables, "y\n");
        VERIFY_EXIT(agreed, 0);
        QCOMPARE(machine.version(), "2.7.1+cpu");
    }

    void aKitCarriesTheWheels()
    {
        CpuTorch teacher;
        teacher.offer("12.6");
        teacher.fix();
        const QString kit = teacher.home() + "/kit";
        const Ran made = teacher.gpuready({"kit", kit, "--yes", "--accept-licenses", "--offline", "--allow-packages",
                                           "--source", teacher.wheels, "--python", teacher.python});
        VERIFY_EXIT(made, 0);

        CpuTorch student;
        student.wheels = kit;
        student.fix();
        QCOMPARE(student.version(), "2.7.1+cu126");
    }

    void twoEnvironmentsShareOneCudnn()
    {
        LinuxMachine machine;
        machine.addCuda(machine.home() + "/cuda", "10.1");
        machine.put(machine.home() + "/cudnn.zip", machine.cudnnZip("7.6.5", "10.1"));
        for (const QString& name : QStringList{"/first", "/second"}) {
            const QString python =
                machine.addEnvironment(machine.home() + name, LinuxMachine::series(), {"2.3.0", "10.1", "7.6.4"});
            machine.gpuready(
                {"fix", "--yes", "--offline", "--python", python, "--source", machine.home() + "/cudnn.zip"});
        }
        const auto linksOfEachCudnn = [&] {
            return mustRun("find", {machine.dataFolder(), "-type", "f", "-name", "libcudnn.so.7*", "-printf", "%n"});
        };
        QCOMPARE(linksOfEachCudnn(), "22");
        QCOMPARE(machine.gpuready({"undo"}).exitCode, 0);
        QCOMPARE(linksOfEachCudnn(), "1");
    }

    void downloadsThroughTheSystemsProxy()
    {
        LinuxMachine machine;
        const QString python =
            machine.addEnvironment(machine.home() + "/env", LinuxMachine::series(), {"2.3.0", "10.1", "7.6.4"});
        machine.addCuda(machine.home() + "/cuda", "10.1");
        const QByteArray archive = machine.cudnnZip("7.6.5", "10.1");
        machine.offerCudnn("7.6.5", "10.1", "cudnn.zip", archive);
        const LoopbackServer proxy({{"cudnn.zip", archive}});
        machine.variables.insert("http_proxy", proxy.url());
        const Ran fix = machine.gpuready(
            {"fix", "--yes", "--accept-licenses", "--json", "--python", python, "--mirror", "http://mirror.invalid"});
        QVERIFY2(fix.json()["repair"].isObject(), qUtf8Printable(fix.errors));
        QCOMPARE(proxy.requests(), 1);
    }
};

QTEST_GUILESS_MAIN(PipTest)
#include "tst_pip.moc"
