#include "real/conda_channel.h"
#include "support/linux_machine.h"
#include "support/loopback_server.h"
#include "support/verify.h"

#include <QStandardPaths>
#include <QTest>

using namespace gpuready::test;

/// The real micromamba and conda-forge's real PyTorch. Only the driver is a stand-in.
class CondaSwapTest : public QObject {
    Q_OBJECT

private slots:
    void swapsTheCpuBuildForTheCudaBuildOfItsVersionAndUndoesIt()
    {
        LinuxMachine machine;
        machine.useCard("8.6", "13.2");
        CondaChannel channel("pytorch-newest");
        channel.addEnvironment("pytorch-newest-cpu");
        const LoopbackServer server(channel.files());
        const QString micromamba = QStandardPaths::findExecutable("micromamba");
        machine.put(machine.home() + "/.condarc", "channel_alias: " + server.url().toUtf8());
        machine.variables.insert("https_proxy", server.url());
        machine.variables.insert("MAMBA_EXE", micromamba);
        const QString prefix = machine.home() + "/env";
        const QString python = prefix + "/bin/python";
        mustRun(micromamba,
                {"create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge",
                 "pytorch=*=cpu*"},
                machine.variables);
        const auto askTorch = [&](const QString& what) {
            return runProgram(python, {"-B", "-c", "import torch; print(" + what + ')'}, machine.variables)
                .all()
                .trimmed();
        };
        const QString version = askTorch("torch.__version__");
        QCOMPARE(askTorch("torch.backends.cuda.is_built()"), "False");
        const QStringList before = describeTree(prefix, "/__pycache__$");

        const Ran fix = machine.gpuready({"fix", "--yes", "--allow-packages", "--python", python});
        VERIFY_CONTAINS(fix.output, QRegularExpression("pytorch " + version + R"(-cpu\S+ becomes )" + version +
                                                       R"(-cuda\S+ \(\d+ MB\))"));
        QVERIFY2(askTorch("torch.backends.cuda.is_built()") == "True", qUtf8Printable(fix.all().right(3000)));
        QCOMPARE(askTorch("torch.__version__"), version);

        const Ran undo = machine.gpuready({"undo"});
        VERIFY_EXIT(undo, 0);
        QCOMPARE(askTorch("torch.backends.cuda.is_built(), int(torch.ones(3).sum())"), "False 3");
        const QStringList changed = differences(describeTree(prefix, "/__pycache__$"), before);
        QVERIFY2(changed.isEmpty(), qUtf8Printable(changed.mid(0, 20).join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(CondaSwapTest)
#include "tst_conda_swap.moc"
