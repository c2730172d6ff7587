#include "diagnosis/which.h"
#include "support/fake_host.h"
#include "support/wheels.h"

#include <QRegularExpression>

using namespace gpuready;
using namespace gpuready::test;

namespace {

struct Desk : FakeHost {
    QString prefix = isWindows() ? QString(R"(C:\env)") : QString("/env");
    QString interpreter = addPython(prefix, "3.12");
    Wheels wheels{*this, sitePackages(prefix, "3.12")};

    using FakeHost::FakeHost;

    FrameworkReport report() { return survey().diagnosis.environments.value(0).frameworks.value(0); }
    QString pathOf(const QString& name) { return libraryOf(survey(), interpreter, name).module.path; }
    QStringList errors() { return errorCodes(survey().diagnosis); }
};

void install(Desk& desk, const QString& name)
{
    if (name == "pytorch")
        desk.wheels.addPyTorch("2.7.1", "12.6", "9.7.1");
    else if (name == "onnxruntime")
        desk.wheels.addOnnxRuntime("1.20.1", "12.6", "9.1.0");
    else if (name == "jax")
        desk.wheels.addJax("0.4.35", "12.6");
    else if (name == "cupy")
        desk.wheels.addCuPy("13.6.0", "12.6");
    else if (name == "cupy 14")
        desk.wheels.addCuPy("14.0.0", "12.6");
    else if (name == "ctranslate2")
        desk.wheels.addCTranslate2("4.5.0", "9.1.0");
    else
        desk.wheels.addPaddle("3.0.0", "12.6", "9.5.1", name == "paddle with wheels");
}

} // namespace

class FrameworksTest : public QObject {
    Q_OBJECT

private slots:
    void losesItsLibrariesAndGetsThemBack_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("onWindows");
        for (const QString& name : QStringList{"pytorch", "onnxruntime", "jax", "cupy", "cupy 14", "paddle",
                                               "paddle with wheels", "ctranslate2"}) {
            if (name != "jax")
                QTest::newRow(qUtf8Printable(name + ", Windows")) << name << true;
            QTest::newRow(qUtf8Printable(name + ", Linux")) << name << false;
        }
    }

    void losesItsLibrariesAndGetsThemBack()
    {
        QFETCH(QString, name);
        QFETCH(bool, onWindows);
        Desk desk(onWindows ? Platform::Windows : Platform::Linux);
        desk.passesProofs = true;
        install(desk, name);
        desk.put(desk.wheels.path("nvidia/cuda_runtime/include/cuda_fp16.h"), {});
        desk.disk.nodes.removeIf(
            [](const auto& it) { return it.key().contains(QRegularExpression(R"([\\/](lib)?cublas(64_|\.so\.)12)")); });
        QCOMPARE(desk.report().framework.name, name.section(u' ', 0, 0));
        QCOMPARE(desk.report().framework.cuda.majorVersion(), 12);
        QCOMPARE(desk.errors().value(0), "library-missing");

        const QString stick = onWindows ? QString(R"(E:\kit)") : QString("/media/kit");
        desk.addCuda(stick, "12.6");
        desk.addCudnn(stick, "9.7.1", "12.6");
        for (const QString& library : QStringList{"nvJitLink_120_0.dll", "libnvJitLink.so.12"})
            desk.put(desk.join(stick, library), desk.build({library}));
        const auto before = desk.snapshot();
        VERIFY_OK(desk.fix({.sources = {stick}, .offline = true}));
        QCOMPARE(desk.errors(), QStringList());
        QCOMPARE(nameOf(desk.report().verdict), "ready");
        for (const QString& path : desk.disk.nodes.keys().filter("torch"))
            QVERIFY2(before.nodes.contains(path), qUtf8Printable(path));
        VERIFY_OK(desk.undo());
        QVERIFY(desk.snapshot() == before);
    }

    void recognisesCpuBuilds()
    {
        Desk desk(Platform::Linux);
        desk.wheels.addPaddle("3.0.0", {}, "False", false);
        QCOMPARE(desk.errors(), QStringList{"cpu-only-build"});
        Desk other(Platform::Linux);
        other.wheels.addOnnxRuntime("1.22.0");
        other.wheels.addJax("0.4.35");
        QCOMPARE(other.survey().diagnosis.findings.size(), 2);
        QCOMPARE(other.errors(), QStringList{"cpu-only-build"});
    }

    void fasterWhispersOwnOnnxRuntimeIsNoProblem()
    {
        Desk desk;
        desk.wheels.addCTranslate2("4.7.0", {});
        desk.wheels.addOnnxRuntime("1.22.0");
        desk.addToolkit("12.6");
        Survey survey = desk.survey();
        QVERIFY(!survey.diagnosis.hasErrors());
        Task task;
        QCOMPARE(desk.workspace().verify(survey, task)->size(), 1);
    }

    void pyTorchOnWindowsPrefersItsOwnFolderToPath()
    {
        Desk desk;
        install(desk, "pytorch");
        desk.addCudnn(desk.addToolkit("12.1"), "9.0.0", "12.1");
        QCOMPARE(desk.pathOf("cudnn_ops64_9.dll"), desk.wheels.path("torch/lib/cudnn_ops64_9.dll"));
        QCOMPARE(desk.errors(), QStringList());
        desk.disk.erase(desk.wheels.path("torch/lib/cufft64_11.dll"));
        VERIFY_CONTAINS(desk.pathOf("cufft64_11.dll"), "v12.1");
    }

    void aHookPointsAtTheEnvironmentsOwnWheels()
    {
        Desk desk(Platform::Linux);
        install(desk, "ctranslate2");
        desk.wheels.addCuda("12.6", "9.5.1");
        QCOMPARE(desk.errors(), QStringList{"library-not-on-path"});
        const auto plan = desk.plan();
        QVERIFY(copiesIn(plan->steps).isEmpty());
        QVERIFY(plan->steps.all<HookStep>().value(0).settings.files["ctranslate2"].contains(
            desk.wheels.path("nvidia/cudnn/lib/libcudnn_ops.so.9")));
    }

    void cTranslate2NeedsOnlyTheInferenceParts()
    {
        Desk desk;
        desk.wheels.addCTranslate2("4.4.0", "8.8.0");
        const QString bin = desk.addToolkit("12.2", {}, false);
        desk.setVariable(Scope::System, "CUDA_PATH", {desk.join(bin, "..")});
        for (const QString& name : QStringList{"cudnn_ops_infer64_8.dll", "cudnn_cnn_infer64_8.dll"})
            desk.put(desk.join(bin, name), desk.cudnnFiles("8.9.7", "12.2")["bin/" + name]);
        QCOMPARE(desk.errors(), QStringList());
    }

    void cuPyFollowsCudaPathNotPath()
    {
        Desk desk;
        install(desk, "cupy");
        const QString bin = desk.addToolkit("12.6");
        desk.setVariable(Scope::System, "CUDA_PATH", {desk.join(desk.addToolkit("11.8"), "..")});
        QCOMPARE(desk.errors(), QStringList{"library-not-on-path"});
        const auto plan = desk.plan({.goal = fixPathGoal(), .offline = true});
        QCOMPARE(plan->steps.all<VariableStep>().size(), 1);
        QCOMPARE(plan->steps.all<VariableStep>().first().after.value_or(Variable()).text, desk.join(bin, ".."));
    }

    void aDelayedImportFailsLateAndSearchesPath()
    {
        Desk desk;
        install(desk, "pytorch");
        desk.put(desk.wheels.path("torch/lib/c10_cuda.dll"),
                 desk.build({.name = "c10_cuda.dll", .delayImports = {"nvjpeg64_12.dll", "unused.dll"}}));
        const LibraryStatus missing = libraryOf(desk.survey(), desk.interpreter, "nvjpeg64_12.dll");
        QVERIFY(missing.isError() && !missing.module.atImport);
        desk.put(desk.join(desk.addToolkit("12.6"), "nvjpeg64_12.dll"), desk.build({"nvjpeg64_12.dll"}));
        QCOMPARE(desk.errors(), QStringList());
    }

    void aBuildNewerThanTheCatalogIsJudgedFromItsFiles()
    {
        Desk desk;
        desk.setCard("RTX 7090", "14.0", "700.10");
        desk.gpu.driverCuda = {14, 0};
        desk.wheels.addPyTorch("3.4.0", "14.0", "10.0.0", "sm_120 sm_140 compute_140");
        QCOMPARE(desk.report().framework.code.native, QList<Version>({{12, 0}, {14, 0}}));
        QCOMPARE(desk.report().framework.cudnn, Version(10));
        QCOMPARE(nameOf(desk.report().verdict), "ready");
        desk.gpu.driverCuda = {13, 2};
        QCOMPARE(desk.errors(), QStringList{"driver-too-old"});
    }

    void judgesTheCodeAgainstTheCard_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("capability");
        QTest::addColumn<QString>("driverCuda");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QStringList& values) {
            QTest::newRow(name) << values[0] << values[1] << values[2] << values[3];
        };
        row("a lower minor", {"sm_80", "8.9", "12.0", "working"});
        row("a higher minor", {"sm_75 sm_86", "8.0", "12.6", "failing gpu-too-new"});
        row("below all", {"sm_70 compute_70", "6.1", "12.6", "failing gpu-too-old"});
        row("PTX", {"sm_75 compute_75", "8.6", "12.6", "untried"});
        row("PTX newer than the driver", {"sm_75 compute_75", "8.6", "12.2", "untried driver-too-old"});
        row("PTX reported to fail", {"sm_90 compute_90", "12.0", "12.8", "failing gpu-too-new"});
        row("its own files outrank the report", {"sm_120", "12.0", "12.8", "working"});
    }

    void judgesTheCodeAgainstTheCard()
    {
        QFETCH(QString, code);
        QFETCH(QString, capability);
        QFETCH(QString, driverCuda);
        QFETCH(QString, expected);
        Desk desk;
        desk.setCard("card", capability, "536.23");
        desk.gpu.driverCuda = parseVersion(driverCuda);
        desk.wheels.addPyTorch("2.7.1", "12.6", "9.7.1", code);
        QCOMPARE((QStringList{nameOf(desk.report().onCard.state)} + desk.errors()).join(u' '), expected);
    }

    void whichTellsEveryCopyInOrder()
    {
        Desk desk;
        install(desk, "onnxruntime");
        desk.put(R"(C:\Windows\cudnn64_9.dll)", desk.build({.name = "cudnn64_9.dll", .is32Bit = true}));
        desk.addCudnn(desk.addToolkit("12.6"), "9.1.0", "12.6");
        desk.addCudnn(R"(C:\mine)", "9.7.1", "12.6");
        desk.appendToPath(Scope::User, R"(C:\mine)");
        desk.addCudnn(R"(C:\tools\cudnn)", "9.3.0", "12.6");

        const auto answers = explainSearch(desk.survey().inventory, desk.workspace().catalog(), "cuDNN");
        QCOMPARE(answers.size(), 1);
        QCOMPARE(nameOf(answers[0].rows[0].reason.value()), "loaded-file");
        QStringList copies;
        for (const SearchRow& row : answers[0].rows) {
            if (!row.path.isEmpty())
                copies.append(QStringList{nameOf(row.outcome), row.reason ? nameOf(*row.reason) : QString(),
                                          row.version.toString()}
                                  .join(u'/'));
        }
        QCOMPARE(copies, QStringList({"skipped/system/", "wins/system-path/9.1.0", "hidden/user-path/9.7.1",
                                      "not-searched//9.3.0"}));
        VERIFY_CONTAINS(answers[0].explanation, "system PATH");
    }

    void whichFollowsALibraryThatNoFrameworkLoads()
    {
        Desk desk;
        desk.put(R"(C:\tools\bin\libsndfile.dll)", desk.build({.name = "libsndfile.dll", .fileVersion = "1.2.2.0"}));
        desk.appendToPath(Scope::User, R"(C:\tools\bin)");
        const Inventory inventory = desk.survey({.library = "LIBSNDFILE.DLL"}).inventory;
        const SearchAnswer answer = explainSearch(inventory, desk.workspace().catalog(), "LIBSNDFILE.DLL").value(0);
        QVERIFY(answer.isSound() && answer.framework.isEmpty());
        QCOMPARE(answer.winner()->version, Version({1, 2, 2, 0}));
        QVERIFY(explainSearch(inventory, desk.workspace().catalog(), "cublas").isEmpty());
    }

    void aCrashOrHangInTheProofBecomesAFinding_data()
    {
        QTest::addColumn<int>("end");
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("code");
        using End = CommandResult::End;
        QTest::newRow("crash") << int(End::Crashed) << QString("Invalid handle. Cannot load symbol")
                               << QString("framework-crashed");
        QTest::newRow("exit from native code")
            << int(End::Exited) << QString("Could not load library") << QString("framework-crashed");
        QTest::newRow("hang") << int(End::TimedOut) << QString("waiting") << QString("framework-hung");
        QTest::newRow("OpenMP") << int(End::Exited) << QString("OMP: Error #15: Initializing")
                                << QString("duplicate-runtime");
    }

    void aCrashOrHangInTheProofBecomesAFinding()
    {
        QFETCH(int, end);
        QFETCH(QString, log);
        QFETCH(QString, code);
        Desk desk;
        install(desk, "pytorch");
        desk.python = [&](const Command& command, Task& /*task*/) {
            command.onLine(R"(@gpuready {"event": "computed"})");
            return CommandResult{CommandResult::End(end), 3, log};
        };
        Survey survey = desk.survey();
        Task task;
        QVERIFY(!desk.workspace().verify(survey, task)->value(0).succeeded());
        QCOMPARE(errorCodes(survey.diagnosis), QStringList{code});
        QCOMPARE(survey.diagnosis.findings.first().evidence.mid(0, 2),
                 QStringList({"It happened during the training step.", log}));
    }

    void announcesAndAwaitsAPtxCompilation()
    {
        Desk desk;
        QString said;
        Task task([&](const Progress& progress) { said += progress.text; });
        for (const QString& code : QStringList{"sm_75", "sm_70 compute_70"}) {
            QVERIFY(!said.contains("compiles"));
            desk.setCard("card", code == "sm_75" ? QString("7.5") : QString("8.6"), "560.94");
            desk.wheels.addPyTorch("2.7.1", "12.6", "9.7.1", code);
            Survey survey = desk.survey();
            VERIFY_OK(desk.workspace().verify(survey, task));
        }
        VERIFY_CONTAINS(said, "compiles");
        QVERIFY(desk.commands[1].timeLimit > desk.commands[0].timeLimit);
    }
};

QTEST_GUILESS_MAIN(FrameworksTest)
#include "tst_frameworks.moc"
