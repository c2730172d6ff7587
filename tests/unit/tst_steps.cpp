#include "planner/planner.h"
#include "steps/copy_step.h"
#include "support/founding_cases.h"
#include "support/student.h"
#include "support/verify.h"

using namespace gpuready;
using namespace gpuready::test;

/// What holds for every plan, whatever its goal.
class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void theOrderShownIsTheOrderRun()
    {
        for (const QString& name : foundingCaseNames()) {
            FakeHost host;
            const FoundingCase broken = buildFoundingCase(host, name);
            Request request{.offline = true};
            if (!broken.source.isEmpty())
                request.sources.append(broken.source);
            QStringList shown;
            const Plan plan = *host.plan(request);
            for (const StepPointer& step : plan.steps)
                shown += step->footprint().all();
            QStringList changed;
            host.disk.beforeChange = [&](const QString& path) {
                if (shown.contains(path))
                    changed.append(path);
                return Status();
            };

            const auto outcome = host.fix(request);
            VERIFY_OK(outcome);
            changed.removeDuplicates();
            QCOMPARE(changed, shown);
            QCOMPARE(shown.isEmpty(), !broken.downloads.isEmpty());
        }
    }

    void planningLeavesAnUnfinishedRepairAlone()
    {
        Student host;
        host.withTensorFlow();
        host.offer("11.2", "8.1.0");
        const Request request{.sources = host.sources, .offline = true};
        VERIFY_OK(host.fix(request));
        const QString journal = host.join(host.dataFolder(), "journal/1/journal.json");
        host.put(journal, host.disk.bytesOf(journal).replace("\"applied\"", "\"started\""));
        const auto before = host.disk.nodes;

        QCOMPARE(host.plan(request)->steps.first()->kind(), "roll-back");
        QVERIFY(host.disk.nodes == before);
        QCOMPARE(host.fix(request)->rolledBack.size(), 1);
    }

    void aRefusedPromptLeadsToAQuestion()
    {
        Student host;
        host.disk.readOnlyFolders = {R"(C:\Program Files)"};
        host.grantsElevation = false;
        host.withTensorFlow();
        host.offer("11.2", "8.1.0");
        const auto before = host.snapshot();
        Task task;
        const Workspace workspace = host.workspace();
        GoalRunner runner(workspace, {.plan = {.mayElevate = true}, .sources = host.sources, .offline = true});
        VERIFY_OK(runner.prepare(task));

        const auto outcome = runner.run(GoalRunner::toThisPlan, task);
        QVERIFY(outcome->elevationRefused && !outcome->isDone);
        QVERIFY(!runner.plan().isEmpty() && !runner.plan().needs().administrator);
        QCOMPARE(host.snapshot().saved, before.saved);
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList{"library-missing"});
    }

    void aProgramNeedNotBeAPython()
    {
        NeedsCudnn host;
        host.addCudnn(R"(E:\stick)", "7.6.5", "9.0");
        Inventory machine = host.survey({.sourceFolders = {R"(E:\stick)"}}).inventory;
        const Framework engine{.name = "engine",
                               .title = "Engine",
                               .gpu = GpuSupport::Yes,
                               .cuda = {9, 0},
                               .cudnn = {7, 0},
                               .loads = {{.name = "cudart64_90.dll"}, {.name = "cudnn64_7.dll"}}};
        machine.programs = {{.executable = R"(C:\app\app.exe)",
                             .architecture = machine.programs[0].architecture,
                             .prefix = R"(C:\app)",
                             .realExecutable = R"(C:\app\app.exe)",
                             .frameworks = {engine}}};
        const Catalog catalog(machine.platform);
        QCOMPARE(errorCodes(diagnose(machine, catalog)).size(), 1);

        const Plan plan = makePlan(machine, catalog, {}, {});
        QVERIFY(!copiesIn(plan.steps).isEmpty());
        for (const StepPointer& step : plan.steps)
            step->affect(machine);
        QCOMPARE(errorCodes(diagnose(machine, catalog)), QStringList());
    }
};

QTEST_GUILESS_MAIN(StepsTest)
#include "tst_steps.moc"
