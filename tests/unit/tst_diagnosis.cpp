#include "base/lists.h"
#include "support/fake_host.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

/// TensorFlow 2.10 with all that it needs, for a row to break.
struct Healthy : FakeHost {
    QString interpreter = addEnvironment(R"(C:\env)", "3.10", {"2.10.1", "11.2", "8.1.0"});
    QString bin = addToolkit("11.2");

    Healthy() { addCudnn(bin, "8.1.0", "11.2"); }
    void lose(const QString& name) { disk.erase(join(bin, name)); }
    void replaceTensorFlow(const TensorFlow& other, const QByteArray& buildInfo = {})
    {
        disk.erase(R"(C:\env\Lib\site-packages)");
        addTensorFlow(R"(C:\env\Lib\site-packages)", other);
        if (!buildInfo.isEmpty())
            put(R"(C:\env\Lib\site-packages\tensorflow\python\platform\build_info.py)", buildInfo);
    }
    void takeOffPath() { setVariable(Scope::System, "PATH", {R"(C:\Windows)"}); }
};

struct Row {
    const char* name;
    const char* codes;
    Verdict verdict;
    void (*breakIt)(Healthy&);
};

QList<Row> rows()
{
    return {
        {"no card", "no-nvidia-gpu", Verdict::Blocked,
         [](Healthy& m) {
             m.gpu = {};
             m.lose("cudnn64_8.dll");
         }},
        {"card on the bus only", "driver-missing", Verdict::Blocked,
         [](Healthy& m) { m.gpu.driver = GpuInfo::Driver::Missing; }},
        {"driver fails", "driver-broken", Verdict::Blocked, [](Healthy& m) { m.gpu.driver = GpuInfo::Driver::Broken; }},
        {"card switched off", "gpu-hidden", Verdict::Blocked,
         [](Healthy& m) { m.gpu = {.driver = GpuInfo::Driver::NoDevice}; }},
        {"old driver", "driver-too-old", Verdict::Blocked, [](Healthy& m) { m.gpu.driverVersion = "441.22"; }},
        {"old driver, by its CUDA", "driver-too-old", Verdict::Blocked,
         [](Healthy& m) {
             m.gpu.driverVersion.clear();
             m.gpu.driverCuda = {10, 2};
         }},
        {"old card", "gpu-too-old", Verdict::Blocked, [](Healthy& m) { m.setCard("GTX 760", "3.0", "472.12"); }},
        {"CUDA 10.1 on Ampere", "gpu-too-new", Verdict::Blocked,
         [](Healthy& m) {
             m.setCard("RTX 3070", "8.6", "536.23");
             m.replaceTensorFlow({"2.3.0", "10.1", "7.6.4"});
         }},
        {"second card of one", "gpu-hidden", Verdict::Fixable,
         [](Healthy& m) { m.setVariable(Scope::System, "CUDA_VISIBLE_DEVICES", {"1"}); }},
        {"past 2.10", "no-gpu-build-for-platform", Verdict::Blocked,
         [](Healthy& m) {
             m.replaceTensorFlow({"2.15.0", "12.2", "8.9.0"}, "build_info = {'is_cuda_build': False}");
         }},
        {"CPU build", "cpu-only-build", Verdict::Blocked,
         [](Healthy& m) {
             m.replaceTensorFlow({"2.10.1", "11.2", "8.1.0"}, "build_info = {'is_cuda_build': False}");
         }},
        {"no C++ runtime", "msvc-runtime-missing", Verdict::Blocked,
         [](Healthy& m) {
             m.put(R"(C:\env\Lib\site-packages\tensorflow\python\_pywrap_tensorflow_internal.pyd)",
                   m.build({"x.pyd", {"MSVCP140_1.dll", "api-ms-win-crt-heap-l1-1-0.dll", "python310.dll"}}));
         }},
        {"a dependency's dependency", "library-missing", Verdict::Fixable,
         [](Healthy& m) { m.lose("cublasLt64_11.dll"); }},
        {"cuDNN without its parts", "library-missing", Verdict::Fixable,
         [](Healthy& m) { m.lose("cudnn_cnn_infer64_8.dll"); }},
        {"no zlibwapi", "library-missing", Verdict::Fixable, [](Healthy& m) { m.addCudnn(m.bin, "8.4.1", "11.6"); }},
        {"32-bit zlibwapi", "wrong-architecture", Verdict::Fixable,
         [](Healthy& m) {
             m.addCudnn(m.bin, "8.4.1", "11.6");
             m.put(m.join(m.bin, "zlibwapi.dll"), m.build({.name = "zlibwapi.dll", .is32Bit = true}));
         }},
        {"web page", "library-damaged", Verdict::Fixable,
         [](Healthy& m) { m.put(m.join(m.bin, "cudart64_110.dll"), "<html>"); }},
        {"renamed", "library-wrong-contents", Verdict::Fixable,
         [](Healthy& m) { m.put(m.join(m.bin, "cusolver64_11.dll"), m.build({"cusolver64_10.dll"})); }},
        {"older minor", "cudnn-version-mismatch", Verdict::Fixable,
         [](Healthy& m) { m.addCudnn(m.bin, "8.0.5", "11.0"); }},
        {"cuDNN for CUDA 12", "cudnn-version-mismatch", Verdict::Fixable,
         [](Healthy& m) { m.addCudnn(m.bin, "8.9.7", "12.2"); }},
        {"older copy first", "library-shadowed", Verdict::Fixable,
         [](Healthy& m) { m.addCudnn(R"(C:\Windows\System32)", "8.0.5", "11.0"); }},
        {"toolkit off PATH", "library-not-on-path", Verdict::Fixable, [](Healthy& m) { m.takeOffPath(); }},
        {"quoted entry", "path-malformed library-not-on-path", Verdict::Fixable,
         [](Healthy& m) {
             m.takeOffPath();
             m.appendToPath(Scope::User, u'"' + m.bin + u'"');
         }},
        {"leading space on the system PATH", "path-malformed library-not-on-path", Verdict::Fixable,
         [](Healthy& m) {
             m.takeOffPath();
             m.appendToPath(Scope::System, u' ' + m.bin);
         }},
        {"full-width semicolon", "path-malformed library-not-on-path", Verdict::Fixable,
         [](Healthy& m) {
             m.takeOffPath();
             m.appendToPath(Scope::User, "C:\\x；" + m.bin);
         }},
    };
}

bool hasCode(const Diagnosis& diagnosis, Code code)
{
    return anyOf(diagnosis.findings, [&](const Finding& finding) { return finding.code == code; });
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void healthyMachineHasNoErrorAndNoPlan()
    {
        Healthy machine;
        machine.own["PATH"] = machine.bin;
        const Diagnosis diagnosis = machine.survey().diagnosis;
        QVERIFY(diagnosis.findings.isEmpty());
        QVERIFY(diagnosis.has(Verdict::Ready));
        QVERIFY(machine.plan({})->isEmpty());
    }

    void namesTheCauseAndRepairsWhatFilesCan_data()
    {
        QTest::addColumn<int>("index");
        for (int i = 0; i < rows().size(); ++i)
            QTest::newRow(rows()[i].name) << i;
    }

    void namesTheCauseAndRepairsWhatFilesCan()
    {
        QFETCH(int, index);
        const Row row = rows()[index];
        Healthy machine;
        machine.passesProofs = true;
        row.breakIt(machine);
        const Diagnosis diagnosis = machine.survey().diagnosis;
        QCOMPARE(errorCodes(diagnosis), QString::fromUtf8(row.codes).split(u' '));
        QVERIFY(diagnosis.has(row.verdict));
        QVERIFY(!diagnosis.findings.first().remedy.advice.isEmpty());
        if (row.verdict == Verdict::Blocked) {
            QVERIFY(machine.plan({})->isEmpty());
            return;
        }
        machine.addCuda(R"(E:\kit)", "11.2");
        machine.addCudnn(R"(E:\kit)", "8.1.1", "11.2");
        machine.put(R"(E:\kit\zlibwapi.dll)", machine.build({"zlibwapi.dll"}));
        const auto before = machine.snapshot();
        VERIFY_OK(machine.fix({.sources = {R"(E:\kit)"}, .offline = true}));
        QCOMPARE(errorCodes(machine.survey().diagnosis), QStringList());
        VERIFY_OK(machine.undo());
        QVERIFY(machine.snapshot() == before);
    }

    void passesOverACopyForAnotherProcessor()
    {
        Healthy machine;
        machine.put(R"(C:\Windows\cudart64_110.dll)", machine.build({.name = "cudart64_110.dll", .is32Bit = true}));
        QCOMPARE(libraryOf(machine.survey(), machine.interpreter, "cudart64_110.dll").module.path,
                 machine.join(machine.bin, "cudart64_110.dll"));
    }

    void warnsOfWhatIsNoErrorYet()
    {
        Healthy machine;
        machine.setVariable(Scope::User, "CUDA_PATH", {machine.bin});
        machine.disk.putFolder(R"(C:\locked)");
        machine.disk.unreadableFolders = {R"(C:\locked)"};
        machine.appendToPath(Scope::User, R"(C:\locked)");
        machine.lose("cufft64_10.dll");
        machine.put(R"(C:\env\Library\bin\cufft64_10.dll)", machine.build({"cufft64_10.dll"}));

        const Diagnosis diagnosis = machine.survey().diagnosis;
        QVERIFY(!diagnosis.hasErrors());
        for (const Code code :
             {Code::BadCudaPath, Code::FolderUnreadable, Code::StaleEnvironment, Code::LibraryNotOnPath})
            QVERIFY2(hasCode(diagnosis, code), qUtf8Printable(nameOf(code)));
    }

    void assumedCardStandsInForAMissingOne()
    {
        Healthy machine;
        machine.gpu = {};
        machine.disk.erase(R"(C:\Windows\System32\nvcuda.dll)");
        QCOMPARE(errorCodes(machine.survey({.assumedCapability = {7, 5}}).diagnosis), QStringList());
        QCOMPARE(errorCodes(machine.survey({.assumedCapability = {7, 5}, .assumedDriver = "440.10"}).diagnosis),
                 QStringList{"driver-too-old"});
    }

    void followsTheLinuxSearchOrder()
    {
        FakeHost host(Platform::Linux);
        const QString python = host.addEnvironment("/env", "3.9", {"2.6.0", "11.2", "8.1.0"});
        const auto winner = [&] { return libraryOf(host.survey(), python, "libcudnn.so.8").module.path; };
        host.addCudnn("/usr/lib", "8.1.0", "11.2");
        QCOMPARE(winner(), "/usr/lib/libcudnn.so.8");
        host.addCudnn("/env/lib/python3.9/site-packages/nvidia/cudnn/lib", "8.1.0", "11.2");
        QCOMPARE(winner(), "/env/lib/python3.9/site-packages/nvidia/cudnn/lib/libcudnn.so.8");
        host.addCudnn("/old", "8.0.5", "11.0");
        host.appendToPath(Scope::System, "/old");
        QCOMPARE(winner(), "/old/libcudnn.so.8");
        // A requester with a RUNPATH does not use the interpreter's RPATH.
        host.addCudnn("/env/lib", "8.1.0", "11.2");
        QCOMPARE(winner(), "/old/libcudnn.so.8");
        QCOMPARE(libraryOf(host.survey(), python, "libcudnn.so.8").problem, Code::LibraryShadowed);
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "tst_diagnosis.moc"
