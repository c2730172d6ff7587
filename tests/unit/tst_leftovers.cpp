#include "support/programs.h"
#include "support/student.h"
#include "support/verify.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

/// TensorFlow 2.6, which a repair has given CUDA 11 and cuDNN 8.
struct Repaired : Student {
    QString hook = wheels.path("gpuready.pth");

    explicit Repaired(Placement placement = Placement::Environment, Platform platform = Platform::Linux)
        : Student(platform)
    {
        passesProofs = true;
        addTensorFlow(wheels.path({}), {"2.6.0", "11.2", "8.1.0"});
        offer("11.2", "8.1.1");
        if (!fix({.plan = {placement}, .sources = sources, .offline = true}))
            qFatal("The repair failed");
    }

    void uninstall()
    {
        disk.erase(wheels.path("tensorflow"));
        disk.erase(wheels.path("tensorflow-2.6.0.dist-info"));
    }

    /// To a build that brings CUDA 12 along, whose cuSOLVER has the name of CUDA 11's.
    void upgrade()
    {
        uninstall();
        addTensorFlow(wheels.path({}), {"2.18.0", "12.5", "9.3.0"});
        addCuda(wheels.path("nvidia/cudnn/lib"), "12.5");
        addCudnn(wheels.path("nvidia/cudnn/lib"), "9.3.0", "12.5");
        put(wheels.path("nvidia/cuda_nvcc/bin/ptxas"), {});
        put(wheels.path("nvidia/cuda_nvcc/nvvm/libdevice/libdevice.10.bc"), {});
    }

    /// As the releases before hook format 3 wrote it.
    void forgetTheBuild()
    {
        HookSettings settings = HookSettings::fromLine(disk.bytesOf(hook)).value_or(HookSettings());
        settings.builds.clear();
        put(hook, settings.toLine());
    }

    QString cusolver() { return libraryOf(survey(), interpreter, "libcusolver.so.11").module.path; }

    /// The repair leaves no finding, and its undo brings the leftover back.
    bool isClearedAndRestored()
    {
        const auto before = snapshot();
        const auto outcome = fix();
        const bool cleared = outcome && outcome->journal && findings().isEmpty() && plan()->isEmpty();
        return cleared && undo()->isComplete() && snapshot() == before;
    }
};

} // namespace

/// A repair does not outlive its reason.
class LeftoversTest : public QObject {
    Q_OBJECT

private slots:
    void aRepairThatFitsIsLeftAlone()
    {
        for (const Placement placement : {Placement::Environment, Placement::User}) {
            Repaired machine(placement);
            machine.uninstall();
            machine.addTensorFlow(machine.wheels.path({}), {"2.6.0", "11.2", "8.1.0"});
            QCOMPARE(machine.findings(), QStringList());
            QVERIFY(machine.plan()->isEmpty());
        }
        Repaired old;
        old.forgetTheBuild();
        QCOMPARE(old.findings(), QStringList());
    }

    void aHookDoesNothingAfterAnUpgrade()
    {
        Repaired machine;
        VERIFY_CONTAINS(machine.cusolver(), "/gpuready/cuda/");
        machine.upgrade();
        VERIFY_CONTAINS(machine.cusolver(), "/nvidia/");
        QCOMPARE(machine.findings(), QStringList{"warning stale-repair"});
        QCOMPARE(machine.verdict(), "ready");
        QVERIFY(machine.isClearedAndRestored());
        VERIFY_OK(machine.fix());
        QVERIFY(!machine.disk.facts(machine.hook).exists());
    }

    void aHookOfAnEarlierReleaseIsAnErrorAfterAnUpgrade()
    {
        Repaired machine;
        machine.forgetTheBuild();
        machine.upgrade();
        QCOMPARE(machine.findings().value(0), "error stale-repair");
        QCOMPARE(machine.verdict(), "fixable");
        QVERIFY(machine.plan({.goal = fixPathGoal()})->steps.all<HookStep>().isEmpty());
        QVERIFY(machine.isClearedAndRestored());
    }

    void aBuildThatStillNeedsTheFilesGetsThemAgain()
    {
        Repaired machine;
        machine.disk.erase(machine.stick);
        machine.uninstall();
        machine.addTensorFlow(machine.wheels.path({}), {"2.8.0", "11.2", "8.1.0"});
        QCOMPARE(machine.findings(), QStringList({"error library-not-on-path", "warning stale-repair"}));
        QVERIFY(copiesIn(machine.plan()->steps).isEmpty());
        QVERIFY(machine.isClearedAndRestored());
    }

    void aHookWithoutItsFrameworkOrItsFilesIsCleared()
    {
        for (const bool isOld : {false, true}) {
            Repaired machine;
            if (isOld)
                machine.forgetTheBuild();
            machine.uninstall();
            QCOMPARE(machine.findings(), QStringList{"warning stale-repair"});
            QVERIFY(machine.isClearedAndRestored());
        }
        Repaired dead;
        dead.disk.erase(dead.join(dead.dataFolder(), "cuda"));
        dead.addCudnn(dead.addToolkit("11.2"), "8.1.0", "11.2");
        QCOMPARE(dead.findings(), QStringList{"warning stale-repair"});
        QVERIFY(dead.isClearedAndRestored());
    }

    void aClonesHookIsCleared()
    {
        Repaired machine;
        const QByteArray line = machine.disk.bytesOf(machine.hook);
        const QString clone = machine.addPython("/clone", "3.10");
        machine.put(machine.sitePackages("/clone", "3.10") + "/gpuready.pth", line);
        QCOMPARE(machine.primary().python, clone);
        QCOMPARE(machine.primary().code, Code::StaleRepair);
        QVERIFY(machine.isClearedAndRestored());
        QCOMPARE(machine.disk.bytesOf(machine.hook), line);
    }

    void theHookOfADeletedEnvironmentLeavesTheUsersPackages()
    {
        Repaired machine;
        machine.put(machine.home() + "/.local/lib/python3.10/site-packages/gpuready-gone-0a1b2c3d.pth",
                    HookSettings{"/gone", {{"tensorflow", {"/x"}}}}.toLine());
        QCOMPARE(machine.findings(), QStringList{"warning stale-repair"});
        QVERIFY(machine.isClearedAndRestored());
    }

    void ourSearchEntryMustNotSupplyAnotherCuda()
    {
        Repaired machine(Placement::User);
        machine.upgrade();
        VERIFY_CONTAINS(machine.cusolver(), "/gpuready/cuda/");
        QCOMPARE(machine.findings().value(0), "error stale-repair");
        QVERIFY(machine.isClearedAndRestored());
        VERIFY_OK(machine.fix({.goal = fixPathGoal(), .offline = true}));
        QVERIFY(machine.saved[Scope::User].isEmpty());
    }

    void anEntryStaysWhileAnotherEnvironmentNeedsIt()
    {
        Repaired machine(Placement::User);
        const QString other = machine.addEnvironment("/other", "3.9", {"2.6.0", "11.2", "8.1.0"});
        machine.upgrade();
        const ScanOptions one{.pythons = {machine.interpreter}, .followsSelectedOnly = true};
        QVERIFY(!machine.survey(one).diagnosis.has(Code::StaleRepair));
        QCOMPARE(machine.findings(), QStringList{"error library-shadowed"});
        VERIFY_OK(machine.fix());
        QCOMPARE(machine.findings(), QStringList());
        VERIFY_CONTAINS(machine.cusolver(), "/nvidia/");
        VERIFY_CONTAINS(libraryOf(machine.survey(), other, "libcusolver.so.11").module.path, "/gpuready/cuda/");
    }

    void onlyEntriesThatWeAddedAreDropped()
    {
        Student machine;
        machine.withTensorFlow();
        machine.addCudnn(R"(C:\tools\cuda\bin)", "8.1.0", "11.2");
        machine.addCudnn(R"(D:\cudnn\bin)", "7.6.5", "10.1");
        machine.setVariable(Scope::User, "PATH", {R"(D:\cudnn\bin;D:\mine)"});
        VERIFY_OK(machine.fix());
        machine.disk.erase(machine.wheels.path("tensorflow"));
        QCOMPARE(machine.findings(), QStringList{"warning stale-repair"});
        VERIFY_OK(machine.fix());
        QCOMPARE(machine.userPath(), R"(D:\cudnn\bin;D:\mine)");
    }

    void anOlderCudnnIsNotHandedOnInSilence()
    {
        Student machine(Platform::Linux);
        machine.addTensorFlow(machine.wheels.path({}), {"2.6.0", "11.2", "8.1.0"});
        machine.put(machine.wheels.path("tensorflow/python/_pywrap_tensorflow_internal.so"), machine.build({"x.so"}));
        machine.wheels.addOnnxRuntime("1.18.0", "11.8", "8.9.7");
        machine.addCudnn(machine.addToolkit("11.8"), "8.9.7", "11.8");
        machine.addCudnn("/old", "8.1.1", "11.2");
        machine.put(machine.wheels.path("gpuready.pth"),
                    HookSettings{"/env", {{"tensorflow", {"/old/libcudnn.so.8"}}}}.toLine());
        const QList<Finding> findings = machine.survey().diagnosis.environments[0].frameworks[1].findings;
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].severity, Severity::Warning);
        VERIFY_CONTAINS(findings[0].summary, "imports TensorFlow 2.6 first");
    }

    void thePlanSaysWhatItsHookHandsOn()
    {
        Student machine(Platform::Linux);
        machine.setCard("RTX 4060", "8.9", "580.65.06");
        machine.wheels.addPyTorch("2.9.0", "13.0", "9.12.0");
        machine.wheels.addOnnxRuntime("1.23.0", "12.8", "9.1.0");
        machine.offer("12.8", "9.10.2");
        VERIFY_CONTAINS(machine.plan({.sources = machine.sources, .offline = true})->notes.join(u' '),
                        "imports ONNX Runtime 1.23 first, the repair for it hands PyTorch 2.9 another libcudnn");
    }

    /// The files were written by that release. They must never be edited to suit the code.
    void aHookOfFormat2IsJudged()
    {
        const auto settings = HookSettings::fromLine(readFile(TESTS_DIR "/formats/hook-2.pth"));
        QVERIFY(settings);
        const HookSettings hook = settings.value_or(HookSettings());
        FakeHost host(Platform::Linux);
        host.addEnvironment(hook.prefix, "3.11", {"2.18.0", "12.5", "9.3.0"});
        host.put(host.sitePackages(hook.prefix, "3.11") + "/gpuready.pth", readFile(TESTS_DIR "/formats/hook-2.pth"));
        host.addCudnn(host.platform().parent(hook.allFiles().value(0)), "8.9.7", "11.8");
        QCOMPARE(errorCodes(host.survey().diagnosis).value(0), "stale-repair");
    }
};

QTEST_GUILESS_MAIN(LeftoversTest)
#include "tst_leftovers.moc"
