#include "support/fake_host.h"
#include "support/wheels.h"

#include "planner/setup_plan.h"
#include "steps/fetch_packages_step.h"
#include "steps/kernel_step.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

struct WithPip : FakeHost {
    explicit WithPip(const QString& series = "3.10") : interpreter(addPython(R"(C:\env)", series))
    {
        put(wheels.path("pip/__init__.py"), {});
        setCard("RTX 3060", "8.6", "560.94");
    }
    QString interpreter;
    Wheels wheels{*this, R"(C:\env\Lib\site-packages)"};

    void addProgram(const QString& name) { put(join(home(), ".local/bin/" + name + ".exe"), {}); }
};

QString commandsOf(const Result<Plan>& plan)
{
    if (!plan)
        return plan.error().message;
    QList<ToolRun> runs = plan->steps.all<EnvironmentStep>().value(0).runs;
    for (const FetchPackagesStep& step : plan->steps.all<FetchPackagesStep>() + plan->offered.all<FetchPackagesStep>())
        runs << step.change.fetch << step.change.runs;
    QStringList lines = plan->notes;
    for (const ToolRun& run : std::as_const(runs)) {
        for (const QStringList& words : run.attempts)
            lines.append(words.join(u' '));
    }
    return lines.join(u'\n');
}

QString setupOf(FakeHost& host, const SetupOptions& options)
{
    return commandsOf(host.plan({.goal = setupGoal(options)}));
}

} // namespace

/// The commands in a plan. Whether they work is for tests/system/tst_pip.cpp and tests/real.
class PackagesTest : public QObject {
    Q_OBJECT

private slots:
    void fetchesAllOfPyTorchBeforeUninstalling()
    {
        WithPip host;
        host.inChina = true;
        host.wheels.addPyTorch("2.7.1");
        host.wheels.addTorchvision("0.22.1+cpu", "2.7.1");
        QVERIFY(host.plan({})->isEmpty());
        QVERIFY(!host.plan({.plan = {.allowPackages = true}})->isEmpty());
        VERIFY_CONTAINS(
            commandsOf(host.plan({})),
            QRegularExpression(
                "(?s)pip download .* torch torchvision --index-url https://mirrors.nju.edu.cn/pytorch/whl/cu128"
                ".*download.pytorch.org.*uninstall --yes torch torchvision.*install --no-index"));
        host.setCard("GTX 1060", "6.1", "560.94");
        VERIFY_CONTAINS(commandsOf(host.plan({})), "/cu126");
    }

    void mendsTwinsNumpyAndANewTensorFlow()
    {
        WithPip twins;
        twins.wheels.addOnnxRuntime("1.22.0", "12.2", "9.1.0");
        twins.wheels.addRecord("onnxruntime", "1.22.0");
        VERIFY_CONTAINS(commandsOf(twins.plan({})),
                        QRegularExpression("uninstall --yes onnxruntime\\w* onnxruntime\\w*\n.*onnxruntime-gpu"));

        WithPip numpy;
        numpy.addTensorFlow(numpy.wheels.path({}), {"2.10.1", "11.2", "8.1.0"});
        numpy.wheels.addNumpy("2.1.0");
        const auto plan = numpy.plan({.plan = {.allowPackages = true}});
        VERIFY_CONTAINS(commandsOf(plan), "numpy<2");
        QVERIFY(plan->needs().network && !commandsOf(plan).contains("uninstall"));

        WithPip young;
        young.addTensorFlow(young.wheels.path({}), {"2.15.0", "12.2", "8.9.0"});
        young.put(young.wheels.path("tensorflow/python/platform/build_info.py"), "('is_cuda_build', False)");
        VERIFY_CONTAINS(commandsOf(young.plan({})), "tensorflow==2.10.* numpy<2");
    }

    void offersTheFrameworkThatFitsTheLibraries()
    {
        WithPip host("3.8");
        host.setCard("RTX 2060", "7.5", "536.23");
        host.addTensorFlow(host.wheels.path({}), {"2.10.1", "11.2", "8.1.0"});
        host.addCudnn(host.addToolkit("10.1"), "7.6.5", "10.1");
        const auto plan = host.plan({});
        QVERIFY(plan->needs().network);
        QCOMPARE(plan->outlooks.value(0).alternative, "TensorFlow 2.3");

        const auto other = host.plan({.plan = {.target = Placement::Packages, .allowPackages = true}});
        VERIFY_CONTAINS(commandsOf(other), "tensorflow==2.3.*");
        QVERIFY(copiesIn(other->steps).isEmpty());
    }

    void setsUpWithWhateverIsThere()
    {
        WithPip host("3.12");
        VERIFY_CONTAINS(setupOf(host, {"tensorflow"}), "needs Python 3.7 to 3.10, and this computer has none");
        VERIFY_CONTAINS(setupOf(host, {"pytorch"}),
                        R"(C:\env\python.exe -m venv C:\Users\student\AppData\Local\gpuready\envs\pytorch-)");
        host.addProgram("uv");
        VERIFY_CONTAINS(setupOf(host, {"tensorflow"}),
                        QRegularExpression("uv.exe venv --python 3.10 .*\n.*pip install .*tensorflow==2.10"));
        host.addProgram("conda");
        VERIFY_CONTAINS(setupOf(host, {"tensorflow", {2, 6}}),
                        QRegularExpression("conda.exe create .*python>=3.6,<3.10.*\n.*tensorflow==2.6"));
    }

    void setsUpOnlyWhatTheCardAndDriverRun()
    {
        WithPip host("3.12");
        VERIFY_CONTAINS(setupOf(host, {"pytorch"}), "/cu128");
        host.gpu.driverVersion = "581.29";
        VERIFY_CONTAINS(setupOf(host, {"pytorch"}), "/cu130");
        host.gpu.driverVersion = "472.12";
        VERIFY_CONTAINS(setupOf(host, {"pytorch"}), "/cu118");
        host.setCard("RTX 5070", "12.0", "581.29");
        VERIFY_CONTAINS(setupOf(host, {"pytorch", {2, 5}}), "No GPU build of PyTorch 2.5");
        host.gpu = {.cards = {{"RTX 5070"}}};
        VERIFY_CONTAINS(setupOf(host, {"pytorch"}), "nvidia.com/drivers");
    }

    void namesTheCoursesPinsThatCannotRun()
    {
        WithPip host("3.12");
        host.setCard("RTX 5070", "12.0", "581.29");
        host.put(R"(C:\requirements.txt)", "--extra-index-url http://x\r\ntorch==1.12.1+cu113 # old\r\npandas>=2\r\n");
        const QString commands = setupOf(host, {.requirementsFile = R"(C:\requirements.txt)"});
        for (const char* part : {"The pin torch==1.12.1+cu113 is replaced", "left out: --extra-index-url", "/cu130",
                                 "--no-cache-dir pandas>=2"})
            VERIFY_CONTAINS(commands, QString::fromUtf8(part));
        host.put(R"(C:\requirements.txt)", "# nothing");
        VERIFY_CONTAINS(setupOf(host, {.requirementsFile = R"(C:\requirements.txt)"}), "names no package");
    }

    void readsAnEnvironmentFile()
    {
        const Requirements read = *Requirements::fromCondaFile(
            "name: x\nchannels:\n  - pytorch\ndependencies:\n  - python=3.9\n  - pip:\n    - \"tqdm\"\n    - -e .\n  - conda-forge::scipy\nprefix: /x\n");
        QCOMPARE(read.conda, QStringList({"python=3.9", "conda-forge::scipy"}));
        QCOMPARE(read.pip, QStringList{"tqdm"});
        QCOMPARE(read.skipped, QStringList{"-e ."});

        const Requirements flow =
            *Requirements::fromCondaFile("{dependencies: [python=3.10, 'numpy>=1,<2', {pip: [tqdm]}, {odd: 1}]}");
        QCOMPARE(flow.conda, QStringList({"python=3.10", "numpy>=1,<2"}));
        QCOMPARE(flow.pip, QStringList{"tqdm"});
        VERIFY_CONTAINS(flow.skipped.value(0), "odd");
        VERIFY_CONTAINS(Requirements::fromCondaFile("dependencies:\n  - a\n b: [").error().message, "line 3");
        VERIFY_CONTAINS(Requirements::fromCondaFile("dependencies: &a [*a, *a]").error().message, "aliases");
    }

    void aSiblingGetsTheOtherPackagesAndAKernel()
    {
        WithPip host("3.12");
        host.addProgram("conda");
        host.addTensorFlow(host.wheels.path({}), {"2.19.0", "12.5", "9.3.0"});
        host.wheels.addRecord("pandas", "2.2.0");
        const auto plan = host.plan({.goal = setupGoal({.like = host.interpreter})});
        VERIFY_CONTAINS(commandsOf(plan), QRegularExpression("tensorflow==2.10.*\n.*numpy<2 pandas\n.*ipykernel$"));
        VERIFY_CONTAINS(plan->steps.all<KernelStep>().value(0).footprint().files.value(0),
                        R"(Roaming\jupyter\kernels\gpuready-tensorflow-2.10\kernel.json)");
    }

    void aFailedSetupLeavesNothing()
    {
        WithPip host("3.12");
        const auto before = host.snapshot();
        host.python = [&](const Command& command, Task&) {
            if (!command.arguments.contains("venv"))
                return CommandResult{CommandResult::End::Exited, 1, "ERROR: No matching distribution"};
            host.put(command.arguments.last() + R"(\pyvenv.cfg)", {});
            return CommandResult{CommandResult::End::Exited};
        };
        VERIFY_CONTAINS(host.fix({.goal = setupGoal({"pytorch"}), .offline = true}).error().message,
                        "No matching distribution");
        QVERIFY(host.snapshot() == before);
    }
};

QTEST_GUILESS_MAIN(PackagesTest)
#include "tst_packages.moc"
