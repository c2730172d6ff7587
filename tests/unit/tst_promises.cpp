#include "base/lists.h"
#include "host/deadline.h"
#include "support/fake_host.h"
#include "support/founding_cases.h"
#include "support/rival_environments.h"

#include <QSemaphore>

using namespace gpuready;
using namespace gpuready::test;

namespace {

struct RandomHost : FakeHost {
    Request options{.offline = true};

    explicit RandomHost(quint32 seed) : FakeHost(seed % 4 == 0 ? Platform::Linux : Platform::Windows)
    {
        const RivalEnvironments rivals(*this, seed, places().system.first());
        options.scan.pythons = rivals.chosen;
        options.plan.target = rivals.target;
    }

    QStringList working()
    {
        QStringList pythons;
        for (const EnvironmentReport& environment : survey().diagnosis.environments) {
            if (!anyOf(environment.frameworks.first().libraries, std::mem_fn(&LibraryStatus::isError)))
                pythons.append(environment.program.executable);
        }
        return pythons;
    }
};

} // namespace

class PromisesTest : public QObject {
    Q_OBJECT

private slots:
    void holdOnRandomMachines()
    {
        int repairs = 0;
        for (quint32 seed = 1; seed <= 120; ++seed) {
            RandomHost host(seed);
            const QString which = "seed " + QString::number(seed);
            const auto before = host.snapshot();
            const QStringList worked = host.working();
            QVERIFY2(host.snapshot() == before && host.commands.isEmpty(), qPrintable(which));

            const auto outcome = host.fix(host.options);
            VERIFY_OK(outcome);
            const auto repaired = host.snapshot();
            const QStringList works = host.working();
            QVERIFY2(allOf(worked, [&](const QString& python) { return works.contains(python); }), qPrintable(which));
            QVERIFY2(repaired.saved[Scope::System] == before.saved[Scope::System], qPrintable(which));
            for (const QString& path : outcome->journal.value_or(Journal()).steps.footprint().files)
                QVERIFY2(!path.contains("System32") && !path.contains("Downloads"), qPrintable(which));
            const QList<StepText> again = host.plan(host.options)->steps.describe(host.platform());
            VERIFY_OK(host.fix(host.options));
            QVERIFY2(host.snapshot() == repaired,
                     qUtf8Printable(which + u' ' + again.value(0).title + again.value(0).details.join(u' ')));
            if (outcome->journal) {
                ++repairs;
                QVERIFY2(host.undo()->isComplete() && host.snapshot() == before, qPrintable(which));
            }
        }
        QVERIFY(repairs > 40);
    }

    void aTornJournalIsSurvived()
    {
        FakeHost host;
        buildFoundingCase(host, "TF-2.10");
        const auto before = host.snapshot();
        VERIFY_OK(host.fix());
        const QString journal = host.join(host.dataFolder(), "journal/1/journal.json");
        host.put(journal, host.disk.bytesOf(journal).left(500));
        QVERIFY(host.undo()->isComplete() && host.snapshot() == before);

        for (const QString& path : {journal, QString(journal + ".copy")})
            host.put(path, QByteArray(500, '\0'));
        VERIFY_CONTAINS(host.workspace().history().errors.value(0).message, "damaged");
        QCOMPARE(host.fix()->journal.value().id, 2);
        QVERIFY(host.undo()->isComplete() && host.snapshot() == before);
    }

    void aFailedBackupStopsTheRepair()
    {
        FakeHost host;
        const FoundingCase broken = buildFoundingCase(host, "F4-older");
        QStringList touched;
        host.disk.beforeChange = [&](const QString& path) {
            touched.append(path);
            return path.endsWith(".backup") ? Error{"Disk full"} : Status();
        };
        QCOMPARE(host.fix({.plan = {Placement::CudaBin}, .sources = {broken.source}, .offline = true}).error().message,
                 "Disk full");
        QCOMPARE(touched.filter("Program Files"), QStringList());
    }

    void asksAgainWhenAFileAppearsSinceThePlan()
    {
        NeedsCudnn host;
        host.addCudnn(host.join(host.home(), "Downloads/x"), "7.6.5", "9.0");
        Task task;
        const Workspace workspace = host.workspace();
        GoalRunner repair(workspace, {.offline = true});
        VERIFY_OK(repair.prepare(task));
        host.put(copiesIn(repair.plan().steps).first().to, "mine");
        QVERIFY(!repair.run(GoalRunner::toThisPlan, task)->isDone);
        QCOMPARE(host.disk.bytesOf(copiesIn(repair.plan().steps).first().to), "mine");
        VERIFY_CONTAINS(repair.plan().steps.describe(host.platform()).first().details.join(u' '),
                        "Replaces cudnn64_7.dll");
    }

    void aLibraryInDownloadsIsNeitherRunNorInstalledUnseen()
    {
        NeedsCudnn host;
        const QString folder = host.join(host.home(), "Downloads/x");
        host.addCudnn(folder, "7.6.5", "9.0");
        host.appendToPath(Scope::User, folder);
        host.survey();
        QCOMPARE(host.askedCudnns, QStringList());

        host.saved[Scope::User].clear();
        Task task;
        const Workspace workspace = host.workspace();
        GoalRunner repair(workspace, {.offline = true});
        VERIFY_OK(repair.prepare(task));
        QCOMPARE(host.askedCudnns, QStringList());
        host.put(folder + R"(\cudnn64_7.dll)", host.build({"cudnn64_7.dll", {"zlibwapi.dll"}}));
        host.put(folder + R"(\zlibwapi.dll)", host.build({"zlibwapi.dll"}));
        QVERIFY(!repair.run(GoalRunner::toThisPlan, task)->isDone);
    }

    void undoesForAnEnvironmentThatIsGone()
    {
        NeedsCudnn host;
        host.put(R"(E:\a.zip)", host.zip);
        VERIFY_OK(host.fix({.plan = {Placement::Environment}, .sources = {R"(E:\a.zip)"}, .offline = true}));
        host.disk.erase(host.join(host.home(), "env"));
        QCOMPARE(host.survey().diagnosis.environments.size(), 0);
        QVERIFY(host.undo()->isComplete());
        QCOMPARE(host.disk.nodes.keys().filter(QRegularExpression(R"(\\env\b|gpuready\\cuda)")), QStringList());
    }

    void aReadOnlyEnvironmentIsLeftAlone()
    {
        NeedsCudnn host;
        host.passesProofs = true;
        host.put(R"(E:\a.zip)", host.zip);
        host.disk.readOnlyFolders = {host.join(host.home(), "env")};
        VERIFY_OK(host.fix({.plan = {Placement::Environment}, .sources = {R"(E:\a.zip)"}, .offline = true}));
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
    }

    void aDeadNetworkDriveCostsOneWaitAndAFinding()
    {
        NeedsCudnn host;
        host.disk.deadVolumes = {"Z:\\"};
        host.setVariable(Scope::User, "PATH", {R"(Z:\cuda\bin;Z:\python)"});
        host.setVariable(Scope::User, "CUDA_PATH", {R"(Z:\cuda)"});
        host.put(host.join(host.home(), ".conda/environments.txt"), "Z:\\env\nC:\\Users\\student\\env");
        const QList<Finding> findings = host.survey().diagnosis.findings;
        QCOMPARE(host.disk.waits, 1);
        const auto unreadable = std::ranges::find(findings, Code::FolderUnreadable, &Finding::code);
        QVERIFY(unreadable != findings.end());
        VERIFY_CONTAINS(unreadable->remedy.advice, "does not answer");
        QVERIFY(host.plan({.goal = fixPathGoal(), .offline = true})->isEmpty());

        const auto gate = std::make_shared<QSemaphore>();
        QVERIFY(!finishesWithin(std::chrono::milliseconds(10), [gate] { gate->acquire(); }));
        QVERIFY(finishesWithin(std::chrono::minutes(1), [gate] { gate->release(); }));
    }

    void aScanDownloadsNothingFromTheCloud()
    {
        NeedsCudnn host;
        const QString folder = host.join(host.home(), "OneDrive/cuda");
        host.addCudnn(folder, "7.6.5", "9.0");
        host.appendToPath(Scope::User, folder);
        const QStringList inCloud{folder + R"(\cudnn64_7.dll)", host.join(host.home(), "Downloads/cudnn.zip")};
        host.put(inCloud.last(), host.zip);
        host.disk.placeholders = inCloud;
        VERIFY_CONTAINS(host.survey().diagnosis.headline(), "only in the cloud");
        host.disk.erase(folder);
        VERIFY_OK(host.plan());
        QCOMPARE(host.disk.placeholders, inCloud);
        QCOMPARE(host.askedCudnns, QStringList());
    }

    void refusesAnArchiveThatAnnouncesTooMuch()
    {
        NeedsCudnn host;
        QByteArray header(512, '\0');
        header.replace(0, 13, "cudnn64_7.dll")
            .replace(100, 7, "0000644")
            .replace(148, 8, "        ")
            .replace(257, 8, QByteArray("ustar\00000", 8));
        header.replace(124, 12, QByteArray::fromHex("800000000000010000000000"));
        const int sum =
            std::accumulate(header.begin(), header.end(), 0, [](int total, char byte) { return total + quint8(byte); });
        host.put(R"(E:\a.tar)", header.replace(148, 7, QByteArray::number(sum, 8).rightJustified(6, '0') + '\0') +
                                    QByteArray(1024, '\0'));
        VERIFY_CONTAINS(host.plan({.sources = {R"(E:\a.tar)"}, .offline = true}).error().message,
                        "unpacks to more than 32");
    }
};

QTEST_GUILESS_MAIN(PromisesTest)
#include "tst_promises.moc"
