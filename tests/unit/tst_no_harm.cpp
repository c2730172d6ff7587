#include "packages/dependents.h"
#include "support/fake_pip.h"
#include "support/founding_cases.h"
#include "support/verify.h"
#include "support/wheels.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

struct CpuTorch : FakeHost {
    QString prefix;
    QString interpreter = addCpuTorch(*this, prefix);
    Wheels wheels{*this, sitePackages(prefix, "3.10")};
    Request swap{.plan = {.allowPackages = true}, .offline = true};

    explicit CpuTorch(QString folder = R"(C:\env)") : prefix(std::move(folder)) { actAsPip(*this, "12.6"); }

    QString version()
    {
        return survey({.pythons = {interpreter}}).inventory.programs[0].frameworks.value(0).versionText;
    }
    QStringList breaks() { return workspace().whatUndoBreaks(*workspace().nextToUndo({})); }
};

struct NewTorch : CpuTorch {
    Snapshot before = snapshot();
    QString made = fix({.goal = setupGoal({"pytorch"}), .offline = true})
                       ->journal.value_or(Journal())
                       .steps.all<EnvironmentStep>()
                       .value(0)
                       .made.prefix;

    /// The releases up to journal format 2 wrote none.
    void forgetTheList() { disk.erase(join(dataFolder(), "journal/1/environment.json")); }
    QStringList filesLeft() const
    {
        QStringList paths;
        for (const MemoryFiles::Node& node : disk.nodes) {
            if (!node.isFolder && platform().contains(made, node.path))
                paths.append(node.path.mid(made.size() + 1));
        }
        return paths;
    }
};

} // namespace

/// No repair and no undo leaves the user worse off.
class NoHarmTest : public QObject {
    Q_OBJECT

private slots:
    void undoRemovesAnEnvironmentThatWasOnlyUsed()
    {
        for (const bool hasList : {true, false}) {
            NewTorch machine;
            machine.put(machine.join(machine.made, "Lib/site-packages/torch/__pycache__/version.cpython-310.pyc"), "x");
            if (!hasList)
                machine.forgetTheList();
            QCOMPARE(machine.undo()->kept, QStringList());
            QVERIFY(machine.snapshot() == machine.before);
        }
    }

    void undoKeepsWhatTheUserSavedInAnEnvironment()
    {
        const QStringList mine{R"(data)", R"(hw0.py)", R"(Lib\site-packages\torch\mine.py)", R"(Scripts\train.py)",
                               R"(work\hw1.py)"};
        for (const bool hasList : {true, false}) {
            NewTorch machine;
            for (const QString& relative : mine.mid(1))
                machine.put(machine.join(machine.made, relative), "mine");
            machine.put(R"(D:\data\cats.zip)", "mine");
            VERIFY_OK(machine.disk.makeLink(R"(D:\data)", machine.join(machine.made, "data")));
            if (!hasList)
                machine.forgetTheList();
            const auto report = machine.undo();
            QVERIFY(report->isComplete());
            QCOMPARE(machine.filesLeft(), mine);
            QCOMPARE(report->kept.size(), mine.size());
            QCOMPARE(machine.disk.bytesOf(R"(D:\data\cats.zip)"), "mine");
        }
    }

    void undoKeepsAPackagesFileThatTheUserEdited()
    {
        NewTorch machine;
        machine.put(machine.join(machine.made, "Lib/site-packages/torch/__init__.py"), "patched");
        QCOMPARE(machine.undo()->kept.size(), 1);
        QCOMPARE(machine.filesLeft(), QStringList{R"(Lib\site-packages\torch\__init__.py)"});
    }

    void undoNamesWhatItWouldBreak_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("requirement");
        QTest::addColumn<bool>("breaks");
        QTest::newRow("pinned with its tag") << QString("0.22.1") << QString("torch==2.7.1+cu126") << true;
        QTest::newRow("pinned") << QString("0.22.1") << QString("torch (==2.7.1)") << true;
        QTest::newRow("by its own tag") << QString("0.22.1+cu126") << QString("numpy") << true;
        QTest::newRow("a range that holds") << QString("1.0") << QString("Torch>=2.0,<3") << false;
        QTest::newRow("a compatible release") << QString("1.0") << QString("torch~=2.7") << false;
        QTest::newRow("an extra") << QString("1.0") << QString("torch==2.7.1+cu126; extra == 'gpu'") << false;
        QTest::newRow("unrelated") << QString("1.0") << QString("numpy>=2") << false;
    }

    void undoNamesWhatItWouldBreak()
    {
        QFETCH(QString, version);
        QFETCH(QString, requirement);
        QFETCH(bool, breaks);
        CpuTorch machine;
        machine.wheels.addRecord("earlier", "1.0", {requirement});
        VERIFY_OK(machine.fix(machine.swap));
        QCOMPARE(machine.breaks(), QStringList());
        machine.wheels.addRecord("later", version, {requirement});
        const QString sentence = "You have installed later " + version +
                                 " since. It does not work with torch 2.7.1+cpu, which undo puts back.";
        QCOMPARE(machine.breaks(), breaks ? QStringList{sentence} : QStringList());
    }

    void undoReadsCondasRequirementsToo()
    {
        FakeHost host;
        host.put(R"(C:\env\conda-meta\pytorch-2.10.0-cuda129_3.json)", "{}");
        const ReplacedPackages step{R"(C:\env)", {}, {{"pytorch", "2.10.0-cpu_0"}}, {{"pytorch", "2.10.0-cuda129_3"}}};
        host.put(R"(C:\env\conda-meta\timm-1.0-0.json)", R"({"depends": ["pytorch >=2.1,<3.0a0"]})");
        host.put(R"(C:\env\conda-meta\torchvision-0.25-0.json)", R"({"depends": ["pytorch * cuda*"]})");
        const QStringList breaks = describeBrokenDependents(host, step);
        QCOMPARE(breaks.size(), 1);
        VERIFY_CONTAINS(breaks[0], "torchvision");
    }

    void aHeldFileIsNamedBeforeAnyChange()
    {
        CpuTorch machine;
        machine.heldFile = machine.wheels.path("torch/version.py");
        const auto before = machine.snapshot();
        VERIFY_CONTAINS(machine.fix(machine.swap).error().message, "version.py is in use by python.exe (process 4242)");
        QVERIFY(machine.snapshot() == before);
        QVERIFY(machine.workspace().history().journals.isEmpty());
    }

    void anAttendedRepairAndItsUndoWait()
    {
        CpuTorch machine;
        machine.heldFile = machine.wheels.path("torch/version.py");
        QStringList versionsWhileWaiting;
        Task task([&](const Progress& progress) {
            if (progress.stage == Stage::Wait && machine.isHolding.exchange(false))
                versionsWhileWaiting.append(machine.version());
        });
        task.setAttended(true);
        const Workspace workspace = machine.workspace();
        GoalRunner runner(workspace, machine.swap);
        VERIFY_OK(runner.prepare(task));
        VERIFY_OK(runner.run(GoalRunner::toEveryPlan, task));
        machine.isHolding = true;
        QVERIFY(workspace.undo({}, false, task)->isComplete());
        QCOMPARE(versionsWhileWaiting, QStringList({"2.7.1+cpu", "2.7.1+cu126"}));
        QCOMPARE(machine.version(), "2.7.1+cpu");
    }

    void aRollBackNeedNotRemoveAnUnchangedFile()
    {
        CpuTorch machine;
        const auto before = machine.snapshot();
        const QString held = machine.wheels.path("torch/version.py");
        machine.python = [&, pip = machine.python](const Command& command, Task& task) {
            if (!command.arguments.contains("uninstall"))
                return pip(command, task);
            machine.disk.erase(machine.wheels.path("torch/__init__.py"));
            machine.disk.beforeChange = [&](const QString& path) { return path == held ? Error{"In use"} : Status(); };
            return CommandResult{CommandResult::End::Exited, 1, "Access is denied"};
        };
        QCOMPARE(machine.fix(machine.swap).error().kind, Error::Kind::Failed);
        QVERIFY(machine.snapshot() == before);
    }

    void aLockedEnvironmentIsRefusedInThePlan()
    {
        for (const bool isManaged : {false, true}) {
            CpuTorch machine;
            if (isManaged)
                machine.put(R"(C:\env\Lib\EXTERNALLY-MANAGED)", {});
            else
                machine.disk.readOnlyFolders.append(machine.prefix);
            const auto plan = machine.plan(machine.swap);
            QVERIFY(plan->isEmpty() && plan->offered.isEmpty());
            QVERIFY(plan->outlooks.value(0).needsSetup);
            VERIFY_CONTAINS(plan->outlooks[0].whyNot, R"(gpuready setup pytorch --like C:\env\python.exe)");
            VERIFY_CONTAINS(machine.survey().diagnosis.findings[0].remedy.advice, "gpuready setup pytorch");
        }
    }

    void anUndoThatWasStuckOnALockedEnvironmentEnds()
    {
        CpuTorch machine;
        machine.python = [&, pip = machine.python](const Command& command, Task& task) {
            if (!command.arguments.contains("uninstall"))
                return pip(command, task);
            machine.disk.readOnlyFolders.append(machine.prefix);
            return CommandResult{CommandResult::End::Exited, 1, "Permission denied"};
        };
        QCOMPARE(machine.fix(machine.swap).error().kind, Error::Kind::Failed);
        QCOMPARE(machine.workspace().history().journals[0].state, Journal::State::RolledBack);
    }

    void pathsAreMeasuredBeforePipStarts()
    {
        CpuTorch machine(R"(C:\)" + QString(200, u'x'));
        const auto before = machine.snapshot();
        VERIFY_CONTAINS(machine.fix(machine.swap).error().message, "too long for Windows");
        QVERIFY(machine.snapshot() == before);
        machine.registry[R"(SYSTEM\CurrentControlSet\Control\FileSystem\LongPathsEnabled)"] = "1";
        VERIFY_OK(machine.fix(machine.swap));

        CpuTorch bare;
        const Request setup{.goal = setupGoal({"tensorflow"}), .offline = true};
        VERIFY_OK(bare.plan(setup));
        VERIFY_OK(bare.workspace().saveSettings({.dataDir = R"(D:\)" + QString(80, u'x')}));
        VERIFY_CONTAINS(bare.plan(setup).error().message, "too long for Windows");
    }

    void undoWorksOnAFullDisk_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"TF-2.10", "F4-older", "packages", "environment"})
            QTest::newRow(name) << QString::fromUtf8(name);
    }

    void undoWorksOnAFullDisk()
    {
        QFETCH(QString, name);
        CpuTorch machine;
        Request options = machine.swap;
        if (name == "environment") {
            options.goal = setupGoal({"pytorch"});
        } else if (name != "packages") {
            const FoundingCase broken = buildFoundingCase(machine, name);
            options = {.scan = {.pythons = {broken.python}}, .plan = {Placement::CudaBin}, .offline = true};
            options.sources = broken.source.isEmpty() ? QStringList() : QStringList{broken.source};
        }
        const auto before = machine.snapshot();
        QVERIFY(machine.fix(options)->journal);
        machine.disk.capacity = machine.disk.usedBytes();
        const auto report = machine.undo();
        VERIFY_OK(report);
        QCOMPARE(report->problems, QStringList());
        QVERIFY(machine.snapshot() == before);
    }
};

QTEST_GUILESS_MAIN(NoHarmTest)
#include "tst_no_harm.moc"
