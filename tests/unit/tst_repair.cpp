#include "support/fake_host.h"
#include "support/founding_cases.h"
#include "support/loopback_server.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

Request from(const QString& source, const PlanOptions& plan = {})
{
    return {.plan = plan, .sources = source.isEmpty() ? QStringList() : QStringList{source}, .offline = true};
}

QStringList copiedNames(const Plan& plan)
{
    QStringList names;
    for (const FileCopy& copy : copiesIn(plan.steps))
        names.append(Platform().fileName(copy.to));
    names.sort();
    return names;
}

} // namespace

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void foundingCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : foundingCaseNames())
            QTest::newRow(qUtf8Printable(name)) << name;
    }

    void foundingCase()
    {
        QFETCH(QString, name);
        FakeHost host;
        host.passesProofs = true;
        const FoundingCase broken = buildFoundingCase(host, name);
        const LoopbackServer server(broken.downloads);
        Request options = from(broken.source);
        options.offline = broken.downloads.isEmpty();
        options.mirror = server.url();
        const auto before = host.snapshot();

        QCOMPARE(errorCodes(host.survey().diagnosis), broken.codes);
        QCOMPARE(nameOf(host.plan(options)->outlooks.value(0).placement.value()), broken.target);
        QVERIFY(host.snapshot() == before);

        VERIFY_OK(host.fix(options));
        const Survey survey = host.survey();
        QCOMPARE(errorCodes(survey.diagnosis), QStringList());
        const LibraryStatus cudnn = libraryOf(survey, broken.python, host.cudnnName(broken.cudnnVersion));
        QCOMPARE(Platform().parent(cudnn.module.path), broken.cudnnFolder);
        QCOMPARE(cudnn.version.toString(), broken.cudnnVersion);
        QVERIFY(host.plan(options)->isEmpty());

        VERIFY_OK(host.undo());
        QVERIFY(host.snapshot() == before);
    }

    void takesOnlyWhatIsMissingOrWrong()
    {
        FakeHost host;
        const auto plan = host.plan(from(buildFoundingCase(host, "F1").source));
        QCOMPARE(copiedNames(*plan), QStringList({"cublas64_80.dll", "cudnn64_5.dll", "curand64_80.dll"}));
        QVERIFY(plan->steps.all<VariableStep>().isEmpty());
    }

    void installsCudnnsHeadersIntoTheToolkit()
    {
        FakeHost host;
        const FoundingCase broken = buildFoundingCase(host, "F2-cudnn-6");
        VERIFY_OK(host.fix(from(broken.source)));
        VERIFY_CONTAINS(QString::fromUtf8(host.disk.bytesOf(host.join(broken.cudnnFolder, "../include/cudnn.h"))),
                        "CUDNN_MINOR 1");
        QVERIFY(host.disk.facts(host.join(broken.cudnnFolder, "../lib/x64/cudnn.lib")).isFile());
    }

    void honoursTheTarget_data()
    {
        QTest::addColumn<bool>("onWindows");
        QTest::addColumn<int>("target");
        QTest::addColumn<QString>("folder");
        QTest::newRow("cuda-bin") << true << int(Placement::CudaBin) << QString(R"(CUDA\v11.2\bin)");
        QTest::newRow("user") << true << int(Placement::User) << QString(R"(gpuready\cuda\v11.2\bin)");
        QTest::newRow("environment") << true << int(Placement::Environment)
                                     << QString(R"(gpuready\cuda\environments\env-)");
        QTest::newRow("linux cuda-bin") << false << int(Placement::CudaBin) << QString("cuda-11.2/lib64");
        QTest::newRow("linux user") << false << int(Placement::User) << QString("gpuready/cuda/v11.2/lib");
        QTest::newRow("linux environment")
            << false << int(Placement::Environment) << QString("gpuready/cuda/environments/env-");
    }

    void honoursTheTarget()
    {
        QFETCH(bool, onWindows);
        QFETCH(int, target);
        QFETCH(QString, folder);
        FakeHost host(onWindows ? Platform::Windows : Platform::Linux);
        host.passesProofs = true;
        const QString python = host.addEnvironment(host.join(host.home(), "env"), "3.9", {"2.6.0", "11.2", "8.1.0"});
        host.addToolkit("11.2", {}, false);
        host.addCudnn(host.join(host.home(), "Downloads/from a classmate"), "8.1.0", "11.2");
        const auto before = host.snapshot();

        VERIFY_OK(host.fix(from({}, {Placement(target)})));
        const Survey survey = host.survey();
        QCOMPARE(errorCodes(survey.diagnosis), QStringList());
        VERIFY_CONTAINS(libraryOf(survey, python, host.cudnnName("8", "cnn_infer")).module.path, folder);
        VERIFY_OK(host.undo());
        QVERIFY(host.snapshot() == before);
    }

    void neverPointsAtAPlaceThatMayVanish_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("Downloads") << QString(R"(C:\Users\student\Downloads\cuda\bin)");
        QTest::newRow("temporary") << QString(R"(C:\Users\student\AppData\Local\Temp\cuda\bin)");
        QTest::newRow("removable") << QString(R"(E:\cuda\bin)");
        QTest::newRow("another environment") << QString(R"(C:\other\Library\bin)");
    }

    void neverPointsAtAPlaceThatMayVanish()
    {
        QFETCH(QString, folder);
        FakeHost host;
        host.addEnvironment(R"(C:\env)", "3.6", {"1.12.0", "9.0", "7.2.1"});
        host.addPython(R"(C:\other)", "3.6");
        host.disk.drives[u'E'] = Drive::Removable;
        host.own["PATH"] = folder;
        host.addCuda(folder, "9.0");
        host.addCudnn(folder, "7.6.5", "9.0");
        for (const std::optional<Placement> target :
             {std::optional<Placement>(), std::optional(Placement::Environment)}) {
            const auto plan = host.plan(from({}, {target}));
            QCOMPARE(copiesIn(plan->steps).size(), 6);
            QVERIFY(plan->steps.all<VariableStep>().value(0).ownEntries.filter(folder).isEmpty());
            QVERIFY(plan->steps.all<HookStep>().value(0).settings.allFiles().filter(folder).isEmpty());
        }
    }

    void leavesAWorkingEnvironmentWorking()
    {
        FakeHost host;
        const QString old = host.addEnvironment(R"(C:\old)", "3.6", {"1.5.0", "9.0", "7.0.5"});
        const QString young = host.addEnvironment(R"(C:\young)", "3.6", {"1.12.0", "9.0", "7.2.1"});
        host.addCudnn(host.addToolkit("9.0"), "7.0.5", "9.0");
        host.addCudnn(R"(E:\kit)", "7.6.5", "9.0");
        Request options = from(R"(E:\kit)");
        options.scan.pythons = {young};

        VERIFY_OK(host.fix(options));
        const Survey survey = host.survey();
        QCOMPARE(libraryOf(survey, old, "cudnn64_7.dll").version, Version(7, 0, 5));
        QCOMPARE(libraryOf(survey, young, "cudnn64_7.dll").version, Version(7, 6, 5));
    }

    void givesStorePythonAHookWithoutCopying()
    {
        FakeHost host;
        host.passesProofs = true;
        const QString prefix =
            R"(C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.9_3.9.3568.0_x64__qbz5n2kfra8p0)";
        host.addPython(prefix, "3.9");
        host.disk.erase(host.join(prefix, "conda-meta"));
        host.disk.readOnlyFolders = {R"(C:\Program Files)"};
        const QString site = host.join(
            host.places().data,
            "Packages/PythonSoftwareFoundation.Python.3.9_qbz5n2kfra8p0/LocalCache/local-packages/Python39/site-packages");
        host.addTensorFlow(site, {"2.6.0", "11.2", "8.1.0"});
        host.addCudnn(host.addToolkit("11.2"), "8.1.0", "11.2");
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList{"library-not-on-path"});

        const auto plan = host.plan();
        QVERIFY(copiesIn(plan->steps).isEmpty() && plan->steps.all<VariableStep>().isEmpty());
        QCOMPARE(Platform().parent(plan->steps.all<HookStep>().value(0).path), site);
        const QString order = plan->steps.all<HookStep>().first().settings.allFiles().join(u';');
        QVERIFY(order.indexOf("cublasLt64") < order.indexOf("cublas64"));
        VERIFY_OK(host.fix());
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
    }

    void asksAgainWhenAnUnconfirmedCudnnIsTooOld()
    {
        FakeHost host;
        buildFoundingCase(host, "F5");
        host.addCudnn(R"(C:\tools\cuda\bin)", "7.0.5", "9.0");
        const auto before = host.snapshot();
        Task task;
        const Workspace workspace = host.workspace();
        GoalRunner repair(workspace, {.mirror = "http://127.0.0.1:1"});
        VERIFY_OK(repair.prepare(task));
        QCOMPARE(repair.plan().outlooks.value(0).placement, Placement::PathOnly);
        QVERIFY(host.askedCudnns.isEmpty());

        const auto outcome = repair.run(GoalRunner::toThisPlan, task);
        VERIFY_OK(outcome);
        QVERIFY(!outcome->journal);
        QVERIFY(host.snapshot() == before);
        QCOMPARE(repair.plan().steps.all<FetchStep>().value(0).archive.download.value().version,
                 Version({7, 6, 5, 32}));
    }

    void asksAgainWhenPathChangedSinceThePlan()
    {
        FakeHost host;
        buildFoundingCase(host, "F5");
        Task task;
        const Workspace workspace = host.workspace();
        GoalRunner repair(workspace, from({}));
        VERIFY_OK(repair.prepare(task));
        host.appendToPath(Scope::User, R"(C:\new)");
        QVERIFY(!repair.run(GoalRunner::toThisPlan, task)->journal);
        QVERIFY(repair.run(GoalRunner::toThisPlan, task)->journal);
        QVERIFY(host.userPath().endsWith(R"(C:\new)"));
    }

    void elevatesOnceAndForTheToolkitAlone()
    {
        FakeHost host;
        const FoundingCase broken = buildFoundingCase(host, "F4-older");
        host.disk.readOnlyFolders = {R"(C:\Program Files)"};
        const auto before = host.snapshot();
        VERIFY_OK(host.fix(from(broken.source, {.mayElevate = true})));
        QCOMPARE(host.prompts, 1);
        QCOMPARE(Platform().parent(libraryOf(host.survey(), broken.python, "cudnn64_7.dll").module.path),
                 broken.cudnnFolder);

        host.grantsElevation = false;
        QCOMPARE(host.undo()->journal.state, Journal::State::UndoPending);
        QCOMPARE(host.undo({}, false)->journal.state, Journal::State::UndoPending);
        QCOMPARE(host.prompts, 2);
        host.grantsElevation = true;
        QCOMPARE(host.undo()->journal.state, Journal::State::Undone);
        QVERIFY(host.snapshot() == before);
    }

    void elevatesWithASourceOnAMappedDrive()
    {
        FakeHost host;
        const FoundingCase broken = buildFoundingCase(host, "F1");
        host.disk.readOnlyFolders = {R"(C:\Program Files)"};
        host.disk.drives[u'D'] = Drive::Network;
        const auto before = host.snapshot();
        VERIFY_OK(host.fix(from(broken.source, {.mayElevate = true})));
        QCOMPARE(Platform().parent(libraryOf(host.survey(), broken.python, "cublas64_80.dll").module.path),
                 broken.cudnnFolder);
        VERIFY_OK(host.undo());
        QVERIFY(host.snapshot() == before);
    }

    void goesOnInTheUsersFolderWithoutElevation()
    {
        for (const bool mayElevate : {true, false}) {
            FakeHost host;
            const FoundingCase broken = buildFoundingCase(host, "F2-cudnn-6");
            host.disk.readOnlyFolders = {R"(C:\Program Files)"};
            host.grantsElevation = false;
            const auto outcome = host.fix(from(broken.source, {.mayElevate = mayElevate}));
            VERIFY_OK(outcome);
            QCOMPARE(outcome->elevationRefused, mayElevate);
            QCOMPARE(host.prompts, int(mayElevate));
            VERIFY_CONTAINS(libraryOf(host.survey(), broken.python, "cudnn64_5.dll").module.path,
                            R"(gpuready\cuda\v8.0\bin)");
        }
    }

    void aFailedProofLeavesTheRepairInPlace()
    {
        FakeHost host;
        buildFoundingCase(host, "F5");
        host.python = [](const Command& command, Task&) {
            command.onLine(R"(@gpuready {"event": "imported"})");
            return CommandResult{CommandResult::End::Crashed};
        };
        const auto outcome = host.fix();
        QCOMPARE(outcome->proofs.value(0).reached, Proof::Reached::Imported);
        QCOMPARE(outcome->proofs.value(0).failure, "Python crashed.");
        QCOMPARE(host.workspace().history().journals.value(0).state, Journal::State::Applied);
        VERIFY_CONTAINS(host.commands.first().environment["PATH"], R"(C:\tools\cuda\bin)");
    }
};

QTEST_GUILESS_MAIN(RepairTest)
#include "tst_repair.moc"
