#include "support/student.h"
#include "support/verify.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace gpuready;
using namespace gpuready::test;

/// Machines on which a tidier model once gave the wrong answer. The layouts follow the real packages.
class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void readsKernelsBehindHundredsOfBundlesForNewerCards()
    {
        Student machine;
        machine.wheels.addOnnxRuntime("1.30.0", "12.9", "9.10.2",
                                      QString("sm_90;").repeated(300) + "sm_70 sm_75 sm_90");
        machine.addCudnn(machine.addToolkit("12.9"), "9.10.2", "12.9");
        QCOMPARE(machine.findings(), QStringList());
        machine.setCard("GTX 1060", "6.1", "576.02");
        QCOMPARE(machine.findings(), QStringList{"error gpu-too-old"});
    }

    void onnxRuntimeNeedsTheCudnnThatItLoadsByName()
    {
        Student machine;
        machine.passesProofs = true;
        machine.wheels.addOnnxRuntime("1.30.0", "12.9", "9.10.2");
        machine.addToolkit("12.9", {"cufft"});
        QCOMPARE(machine.primary().library, "cudnn64_9.dll");
        QCOMPARE(machine.verdict(), "fixable");
        machine.addCudnn(machine.stick, "9.10.2", "12.9");
        VERIFY_OK(machine.fix({.sources = {machine.stick}, .offline = true}));
        QCOMPARE(machine.findings(), QStringList{"warning library-missing"});
        QCOMPARE(machine.primary().library, "cufft64_11.dll");
    }

    void condasAliasIsNoTwin()
    {
        Student machine;
        machine.wheels.addOnnxRuntime("1.30.0", "12.9", "9.10.2");
        machine.addCudnn(machine.addToolkit("12.9"), "9.10.2", "12.9");
        machine.wheels.addRecord("onnxruntime", "1.30.0");
        for (const char* name : {"onnxruntime", "onnxruntime_gpu"})
            machine.put(machine.wheels.path(QString::fromUtf8(name) + "-1.30.0.dist-info/INSTALLER"), "conda");
        machine.put(machine.wheels.path("onnxruntime_gpu-1.30.0.dist-info/RECORD"), "onnxruntime/LICENSE,,\n");
        QCOMPARE(machine.findings(), QStringList());
        machine.put(machine.wheels.path("onnxruntime-1.30.0.dist-info/RECORD"), "onnxruntime/LICENSE,,\n");
        QCOMPARE(machine.findings(), QStringList{"error package-conflict"});
    }

    void cuPyNeedsHeadersAndNvrtcsBuiltIns()
    {
        Student machine;
        machine.wheels.addCuPy("14.0.1", "12.6");
        const QString bin = machine.wheels.path("nvidia/cuda/bin");
        machine.addCuda(bin, "12.6");
        machine.put(machine.join(bin, "nvrtc64_120_0.dll"), machine.build({.name = "nvrtc64_120_0.dll",
                                                                           .fileVersion = "6.14.11.9000",
                                                                           .description = "NVIDIA CUDA 12.6.85"}));
        machine.put(machine.join(bin, "nvJitLink_120_0.dll"), machine.build({"nvJitLink_120_0.dll"}));
        QCOMPARE(machine.primary().library, "nvrtc-builtins64_126.dll");

        machine.put(machine.join(bin, "nvrtc-builtins64_126.dll"), machine.build({"nvrtc-builtins64_126.dll"}));
        QCOMPARE(machine.findings(), QStringList{"error toolkit-tool-missing"});
        VERIFY_CONTAINS(machine.primary().remedy.advice, "nvidia-cuda-runtime-cu12==12.6.*");
        machine.put(machine.wheels.path("nvidia/cuda_runtime/include/cuda_fp16.h"), {});
        QCOMPARE(machine.verdict(), "ready");
    }

    void tensorFlow210NeedsLibdeviceWhereItLooks()
    {
        Student machine;
        machine.addTensorFlow(machine.wheels.path({}), {"2.10.1", "11.2", "8.1.0"});
        const QString bin = machine.addToolkit("11.8");
        machine.addCudnn(bin, "8.1.0", "11.2");
        QCOMPARE(machine.findings(), QStringList{"warning toolkit-tool-missing"});
        QCOMPARE(machine.verdict(), "unknown");
        VERIFY_CONTAINS(machine.primary().remedy.advice, QRegularExpression("(?s)nvidia-cuda-nvcc-cu11.*XLA_FLAGS"));

        machine.setVariable(Scope::System, "CUDA_PATH", {machine.join(bin, "..")});
        const QString advised = machine.primary().remedy.advice.section("to: ", 1);
        QCOMPARE(advised, R"(--xla_gpu_cuda_data_dir="C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v11.8")");
        machine.setVariable(Scope::User, "XLA_FLAGS", {advised});
        QCOMPARE(machine.verdict(), "ready");
    }

    void fasterWhisperBorrowsPyTorchsCublas_data()
    {
        QTest::addColumn<bool>("onWindows");
        QTest::addColumn<QString>("cuda");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("Windows") << true << QString("12.6") << QString("ready");
        QTest::newRow("Linux") << false << QString("12.6") << QString("ready");
        QTest::newRow("another CUDA") << true << QString("11.8") << QString("fixable");
        QTest::newRow("no CUDA") << true << QString() << QString("fixable");
    }

    void fasterWhisperBorrowsPyTorchsCublas()
    {
        QFETCH(bool, onWindows);
        QFETCH(QString, cuda);
        QFETCH(QString, verdict);
        Student machine(onWindows ? Platform::Windows : Platform::Linux);
        machine.wheels.addPyTorch("2.7.1", cuda, "9.7.1");
        machine.wheels.addCTranslate2("4.7.0", {});
        QCOMPARE(machine.verdict(), verdict);
        QCOMPARE(machine.survey().diagnosis.environments[0].frameworks[1].libraries.size(), 1);
    }

    void aPartOfTheSystemsCudnnDoesNotFillAGap()
    {
        Student machine(Platform::Linux);
        machine.wheels.addPyTorch("2.7.1", "12.6", "9.7.1");
        machine.disk.erase(machine.wheels.path("nvidia/cudnn/lib/libcudnn_adv.so.9"));
        const Members system = machine.cudnnFiles("9.19.0", "12.9");
        for (auto it = system.begin(); it != system.end(); ++it)
            machine.put("/usr/" + QString(it.key()).replace("lib64", "lib"), it.value());
        QCOMPARE(machine.findings(), QStringList{"error cudnn-version-mismatch"});
        QCOMPARE(machine.primary().library, "libcudnn_adv.so.9");
    }

    void aRenamedFileThatWorksIsAWarning()
    {
        Student machine;
        machine.addTensorFlow(machine.wheels.path({}), {"2.4.0", "11.0", "8.0.2"});
        const QString bin = machine.addToolkit("11.2");
        machine.addCudnn(bin, "8.6.0", "11.8");
        machine.put(machine.join(bin, "cusolver64_10.dll"), machine.build({"cusolver64_11.dll"}));
        machine.put(machine.join(bin, "zlibwapi.dll"), machine.build({"zlib.dll"}));
        QCOMPARE(machine.findings(), QStringList{"warning library-wrong-contents"});
        QCOMPARE(machine.verdict(), "ready");
        QVERIFY(machine.plan()->isEmpty());

        machine.put(machine.join(bin, "zlibwapi.dll"), machine.build({.name = "zlib.dll", .is32Bit = true}));
        QCOMPARE(machine.findings().value(0), "error wrong-architecture");
        machine.put(machine.join(bin, "zlibwapi.dll"), machine.build({"libpng.dll"}));
        QCOMPARE(machine.findings().value(0), "error library-wrong-contents");
    }

    void anEntryThatMissesByOneLevelShowsWhereTheFilesAre_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("folder");
        QTest::newRow("above") << QString(R"(D:\libs\nn)") << QString(R"(D:\libs\nn\bin)");
        QTest::newRow("above, any name") << QString(R"(D:\libs\nn\)") << QString(R"(D:\libs\nn\文件)");
        QTest::newRow("below") << QString(R"(D:\libs\nn\bin)") << QString(R"(D:\libs\nn)");
        QTest::newRow("beside") << QString(R"(D:\libs\nn\include)") << QString(R"(D:\libs\nn\bin)");
    }

    void anEntryThatMissesByOneLevelShowsWhereTheFilesAre()
    {
        QFETCH(QString, entry);
        QFETCH(QString, folder);
        Student machine;
        machine.passesProofs = true;
        machine.withTensorFlow();
        machine.addCudnn(folder, "8.1.0", "11.2");
        machine.appendToPath(Scope::User, entry);
        QCOMPARE(machine.findings(), QStringList{"error library-not-on-path"});
        VERIFY_OK(machine.fix({.goal = fixPathGoal(), .offline = true}));
        QCOMPARE(machine.userPath(), folder + u';' + entry);
        QCOMPARE(machine.verdict(), "ready");
    }

    void aCopyInDownloadsIsNoMatterOfPath()
    {
        Student machine;
        machine.withTensorFlow();
        machine.addCudnn(machine.join(machine.places().downloads, "cuda/bin"), "8.1.0", "11.2");
        VERIFY_CONTAINS(machine.primary().summary, "still in Downloads");
        VERIFY_CONTAINS(machine.primary().remedy.advice, "Changing PATH is not enough");
        VERIFY_CONTAINS(machine.plan({.goal = fixPathGoal()})->outlooks.value(0).whyNot, "The full repair uses them");

        machine.addCudnn(R"(C:\Users\student\cudnn\bin)", "8.1.0", "11.2");
        QVERIFY(libraryOf(machine.survey(), machine.interpreter, "cudnn64_8.dll").pathCanHelp);
    }

    void aDisabledCardNeedsNoDriver()
    {
        Student machine;
        machine.withTensorFlow();
        machine.gpu = {.cards = {{"NVIDIA GeForce MX450"}}, .driver = GpuInfo::Driver::Disabled};
        QCOMPARE(machine.primary().code, Code::GpuHidden);
        VERIFY_CONTAINS(machine.primary().remedy.advice, "Enable device");
        QVERIFY(!machine.primary().remedy.advice.contains("install"));
    }

    void anacondasPythonsSearchPathForLonger_data()
    {
        QTest::addColumn<QString>("record");
        QTest::addColumn<bool>("searchesPath");
        QTest::newRow("Anaconda 3.9.13") << QString("3.9.13-h6244533_1") << true;
        QTest::newRow("Anaconda 3.8.13") << QString("3.8.13-h6244533_0") << true;
        QTest::newRow("Anaconda 3.9.15, first build") << QString("3.9.15-h6244533_0") << true;
        QTest::newRow("Anaconda 3.9.15, rebuilt") << QString("3.9.15-h6244533_2") << false;
        QTest::newRow("Anaconda 3.8.16") << QString("3.8.16-h6244533_2") << false;
        QTest::newRow("conda-forge 3.9.13") << QString("3.9.13-h9a09f29_0_cpython") << false;
        QTest::newRow("conda-forge 3.8.12") << QString("3.8.12-h7840368_2_cpython") << true;
    }

    void anacondasPythonsSearchPathForLonger()
    {
        QFETCH(QString, record);
        QFETCH(bool, searchesPath);
        FakeHost host;
        const QString version = record.section(u'-', 0, 0);
        host.addPython(R"(C:\env)", version.section(u'.', 0, 1));
        host.put(R"(C:\env\include\patchlevel.h)", "#define PY_VERSION \"" + version.toUtf8() + '"');
        host.put(R"(C:\env\conda-meta\python-)" + record + ".json",
                 QJsonDocument(QJsonObject{{"build_number", record.section(u'_', 1, 1).toInt()}}).toJson());
        QCOMPARE(host.survey().inventory.programs[0].extensionsUsePath, searchesPath);
    }

    void aScanRunsNothingInDownloads_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"on the search path", "in an environment", "through a link", "as a source"})
            QTest::newRow(way) << QString::fromUtf8(way);
    }

    void aScanRunsNothingInDownloads()
    {
        QFETCH(QString, way);
        FakeHost host(Platform::Linux);
        const QString downloads = host.places().downloads;
        const QString prefix = way == "in an environment" ? downloads + "/course/env" : QString("/env");
        host.addEnvironment(prefix, "3.6", {"1.12.0", "9.0", "7.2.1"});
        const QString toolkit = host.addToolkit("9.0");
        const QString folder = downloads + "/course/env/lib";
        host.addCudnn(folder, "7.6.5", "9.0");
        if (way == "through a link")
            VERIFY_OK(host.disk.makeLink(folder + "/libcudnn.so.7", toolkit + "/libcudnn.so.7"));
        else
            host.appendToPath(Scope::System, folder);

        const Survey survey =
            host.survey({.sourceFolders = way == "as a source" ? QStringList{folder} : QStringList()});
        QCOMPARE(host.askedCudnns, QStringList());
        QVERIFY(survey.diagnosis.has(Verdict::Unknown));
    }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "tst_verdicts.moc"
