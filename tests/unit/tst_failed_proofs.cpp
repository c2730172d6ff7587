#include "support/student.h"
#include "support/verify.h"
#include "workflow/reports.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

struct Tested : Student {
    Tested()
    {
        withWorkingTensorFlow();
        test({R"({"event": "imported"})", R"({"event": "listed", "gpus": ["GPU:0"]})",
              R"({"event": "failed", "error": "InternalError: Blas GEMM launch failed"})"});
    }

    Diagnosis test(const QByteArrayList& events, const CommandResult& end = {CommandResult::End::Exited})
    {
        python = [=](const Command& command, Task& /*task*/) {
            for (const QByteArray& event : events)
                command.onLine("@gpuready " + event);
            return end;
        };
        Task task;
        Survey tested = survey();
        std::ignore = workspace().verify(tested, task);
        return tested.diagnosis;
    }
};

} // namespace

class FailedProofsTest : public QObject {
    Q_OBJECT

private slots:
    void standsInTheNextScanAndInTheReport()
    {
        Tested machine;
        QCOMPARE(machine.findings(), QStringList{"error gpu-call-failed"});
        QCOMPARE(machine.verdict(), "blocked");
        VERIFY_CONTAINS(machine.primary().remedy.advice, "test again");
        VERIFY_CONTAINS(machine.primary().evidence.join(u'\n'), "Blas GEMM launch failed");

        Task task;
        const Report report = *Report::fromJson(*makeReport(machine.workspace(), {}, task), {});
        const Diagnosis elsewhere = diagnose(report.inventory, report.catalog());
        QCOMPARE(errorCodes(elsewhere), QStringList{"gpu-call-failed"});
        QVERIFY(!elsewhere.has(Verdict::Ready));
    }

    void hasTheCodeOfItsStep()
    {
        Tested machine;
        const QByteArray imported = R"({"event": "imported"})";
        QCOMPARE(errorCodes(machine.test({R"({"event": "failed", "error": "x"})"})), QStringList{"native-load-failed"});
        QCOMPARE(errorCodes(machine.test({imported, R"({"event": "listed", "gpus": []})"})),
                 QStringList{"no-gpu-visible"});
        QCOMPARE(errorCodes(machine.test({imported}, {CommandResult::End::TimedOut})), QStringList{"framework-hung"});
        QCOMPARE(machine.findings(), QStringList{"error framework-hung"});
        machine.test({imported},
                     {CommandResult::End::Crashed, 0, "RuntimeError: CUDA out of memory. Tried to allocate 2.00 MiB"});
        VERIFY_CONTAINS(machine.primary().remedy.advice, "Its messages say");
    }

    void goesWhenALaterTestPasses()
    {
        Tested machine;
        QCOMPARE(errorCodes(machine.test({R"({"event": "trained"})"})), QStringList());
        QCOMPARE(machine.verdict(), "ready");
    }

    void goesWhenSomethingChanges()
    {
        const QList<std::function<void(Tested&)>> changes{
            [](Tested& m) { m.gpu.driverVersion = "560.94"; },
            [](Tested& m) { m.wheels.addRecord("protobuf", "3.19.6"); },
            [](Tested& m) { m.addCudnn(m.addToolkit("11.2", {}, false), "8.1.1", "11.2"); },
            [](Tested& m) { m.setVariable(Scope::User, "CUDA_VISIBLE_DEVICES", {"0"}); }};
        for (const auto& change : changes) {
            Tested machine;
            change(machine);
            QCOMPARE(machine.verdict(), "ready");
        }
    }

    void outlastsWhatHasNothingToDoWithIt()
    {
        Tested machine;
        machine.appendToPath(Scope::User, R"(C:\Git\bin)");
        machine.put(machine.wheels.path("__pycache__/six.pyc"), {});
        QCOMPARE(machine.verdict(), "blocked");
    }

    void doesNotBarTheRepairOfAKnownCause()
    {
        Student machine;
        machine.withTensorFlow();
        machine.python = [](const Command&, Task&) { return CommandResult{CommandResult::End::Crashed}; };
        Task task;
        Survey survey = machine.survey();
        VERIFY_OK(machine.workspace().verify(survey, task));
        QCOMPARE(errorCodes(survey.diagnosis), QStringList({"library-missing", "framework-crashed"}));
        QCOMPARE(machine.verdict(), "fixable");
    }

    void leavesTheFileOfANewerReleaseAlone()
    {
        Tested machine;
        const QString path = machine.join(machine.dataFolder(), "journal/failed.json");
        machine.put(path, R"({"format": 99})");
        QCOMPARE(errorCodes(machine.test({})), QStringList{"native-load-failed"});
        QCOMPARE(machine.disk.bytesOf(path), R"({"format": 99})");
    }
};

QTEST_GUILESS_MAIN(FailedProofsTest)
#include "tst_failed_proofs.moc"
