#include "support/fake_host.h"
#include "support/founding_cases.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

/// A machine whose repair replaces a file, adds files and folders, and edits PATH.
struct Rich : FakeHost {
    FoundingCase broken = buildFoundingCase(*this, "F4-older");
    Request options{.plan = {Placement::CudaBin}, .sources = {broken.source}, .offline = true};
    QString cudnn = join(broken.cudnnFolder, "cudnn64_7.dll");

    Rich() { setVariable(Scope::System, "PATH", {R"(C:\Windows)"}); }

    /// Fails the change with this number. A crash fails every later one too.
    void failAt(int number, bool crash)
    {
        disk.beforeChange = [this, number, crash, count = 0](const QString& path) mutable -> Status {
            ++count;
            if (count < number || (count > number && !crash))
                return {};
            faulted = true;
            return Error{"Injected fault at " + path};
        };
    }

    bool faulted = false;
};

} // namespace

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultAtAnyChangeLeavesAllOrNothing_data()
    {
        QTest::addColumn<bool>("crash");
        QTest::newRow("one write fails") << false;
        QTest::newRow("the process dies") << true;
    }

    void aFaultAtAnyChangeLeavesAllOrNothing()
    {
        QFETCH(bool, crash);
        int number = 1;
        for (bool faulted = true; faulted; ++number) {
            Rich host;
            host.passesProofs = true;
            const auto before = host.snapshot();
            host.failAt(number, crash);
            const auto outcome = host.fix(host.options);
            faulted = host.faulted;
            host.disk.beforeChange = {};

            // Taking the lock clears the staging folder, as the next fix or undo does.
            VERIFY_OK(host.workspace().lock());
            if (outcome)
                QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
            if ((outcome || crash) && host.workspace().nextToUndo({}))
                QVERIFY(host.undo()->isComplete());
            QVERIFY2(host.snapshot() == before, qPrintable(QString::number(number)));
        }
        QVERIFY(number > 40);
    }

    void aCrashAtAnyChangeOfUndoIsFinishedByTheNext()
    {
        int number = 1;
        for (bool faulted = true; faulted; ++number) {
            Rich host;
            const auto before = host.snapshot();
            VERIFY_OK(host.fix(host.options));
            host.failAt(number, true);
            std::ignore = host.undo();
            faulted = host.faulted;
            host.disk.beforeChange = {};
            if (faulted)
                QVERIFY(host.undo()->isComplete());
            QVERIFY2(host.snapshot() == before, qPrintable(QString::number(number)));
        }
        QVERIFY(number > 10);
    }

    void theJournalIsOnDiskBeforeAnyChange()
    {
        Rich host;
        int outside = 0;
        host.disk.beforeChange = [&](const QString& path) -> Status {
            if (Platform().contains(host.dataFolder(), path))
                return {};
            ++outside;
            return host.workspace().history().journals.value(0).steps.footprint().files.isEmpty()
                       ? Error{"Not journalled: " + path}
                       : Status();
        };
        VERIFY_OK(host.fix(host.options));
        QVERIFY(outside > 0);
        QCOMPARE(host.announcements, 1);
    }

    void anUndoAfterACrashStopsThere()
    {
        FakeHost host;
        buildFoundingCase(host, "F5");
        VERIFY_OK(host.fix());
        Journal cutOff{2, Journal::State::Started};
        VERIFY_OK(JournalStore(host, host.workspace().home()).save(cutOff));
        QCOMPARE(host.undo(1)->journal.state, Journal::State::RolledBack);
        QCOMPARE(host.workspace().history().journals.first().state, Journal::State::Applied);
    }

    void keepsWhatTheUserChangedSince()
    {
        Rich host;
        const QString path = host.userPath();
        const QByteArray original = host.disk.bytesOf(host.cudnn);
        VERIFY_OK(host.fix(host.options));
        host.put(host.cudnn, "mine");
        host.setVariable(Scope::User, "PATH", {R"(C:\first;)" + host.userPath() + R"(;C:\last)", false});

        const auto report = host.undo();
        QVERIFY(report->isComplete());
        QCOMPARE(host.disk.bytesOf(host.cudnn), "mine");
        QCOMPARE(host.saved[Scope::User]["PATH"], SavedValue::of({R"(C:\first;)" + path + R"(;C:\last)", false}));
        const QString backup = report->kept.last().section(" is at ", 1);
        QCOMPARE(host.disk.bytesOf(backup), original);
    }

    void undoesRepairsInAnyOrder()
    {
        FakeHost host;
        host.passesProofs = true;
        const auto repair = [&](const QString& prefix, const TensorFlow& tensorFlow) {
            const QString python = host.addEnvironment(prefix, "3.6", tensorFlow);
            host.addCuda(prefix + "-kit", tensorFlow.cuda);
            host.addCudnn(prefix + "-kit", tensorFlow.cudnn, tensorFlow.cuda);
            return Request{.scan = {.pythons = {python}}, .sources = {prefix + "-kit"}, .offline = true};
        };
        const Request first = repair(R"(C:\a)", {"1.4.0", "8.0", "6.0.21"});
        const Request second = repair(R"(C:\b)", {"1.12.0", "9.0", "7.2.1"});
        const auto before = host.snapshot();
        VERIFY_OK(host.fix(first));
        VERIFY_OK(host.fix(second));
        VERIFY_OK(host.undo(1));
        QCOMPARE(errorCodes(host.survey(second.scan).diagnosis), QStringList());
        VERIFY_OK(host.undo(2));
        QVERIFY(host.snapshot() == before);
        QCOMPARE(host.undo(2).error().kind, Error::Kind::BadInput);
    }

    void refusesToUndoBeneathALaterChangeOfTheSameFile()
    {
        Rich host;
        VERIFY_OK(host.fix(host.options));
        host.put(host.cudnn, "<html>");
        VERIFY_OK(host.fix(host.options));
        VERIFY_CONTAINS(host.undo(1).error().message, "Undo that one first");
    }

    void restoresALinkAsALink()
    {
        FakeHost host(Platform::Linux);
        host.passesProofs = true;
        host.addEnvironment("/env", "3.6", {"1.12.0", "9.0", "7.1.4"});
        const QString folder = host.addToolkit("9.0");
        host.put(folder + "/libcudnn.so.7.0.5", host.cudnnFiles("7.0.5", "9.0")["lib64/libcudnn.so.7"]);
        VERIFY_OK(host.disk.makeLink("libcudnn.so.7.0.5", folder + "/libcudnn.so.7"));
        host.addCudnn("/kit", "7.6.5", "9.0");
        const auto before = host.snapshot();
        VERIFY_OK(host.fix({.plan = {Placement::CudaBin}, .sources = {"/kit"}, .offline = true}));
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
        VERIFY_OK(host.undo());
        QVERIFY(host.snapshot() == before);
    }

    void refusesASecondRepairAtOnce()
    {
        Rich host;
        const auto lock = host.workspace().lock();
        QCOMPARE(host.fix(host.options).error().kind, Error::Kind::Refused);
    }

    /// This text stands for every journal that a release has written. It must never be edited to suit the code.
    void opensFormat1()
    {
        FakeHost host;
        host.put(R"(C:\cuda\cudnn64_7.dll)", "new");
        host.setVariable(Scope::User, "PATH", {"B;A", true});
        host.put(host.join(host.dataFolder(), "journal/7/0-cudnn64_7.dll.backup"), "old");
        host.put(host.join(host.dataFolder(), "journal/7/journal.json"), R"({
            "format": 1, "state": "applied", "time": "2026-12-25T10:00:00Z", "command": "fix",
            "pythons": ["C:\\env\\python.exe"], "frameworks": ["TensorFlow 1.12"], "folders": [], "toolkits": [],
            "files": [{"path": "C:\\cuda\\cudnn64_7.dll",
                       "sha256": "11507a0e2f5e69d5dfa40a62a1bd7b6ee57e6bcd85c67c9b8431b36fff21c437",
                       "old": {"sha256": "cba06b5736faf67e54b07b561eae94395e774c517a7d910a54369e1263ccfbd4",
                               "modified": 5, "permissions": 26214, "link": ""}}],
            "variables": [{"name": "PATH", "own_entries": ["B"], "before": {"type": 2, "bytes": "QQAAAA==", "text": "A"},
                           "after": {"type": 2, "bytes": "QgA7AEEAAAA=", "text": "B;A"}}]})");
        QVERIFY(host.undo(7)->kept.isEmpty());
        QCOMPARE(host.disk.bytesOf(R"(C:\cuda\cudnn64_7.dll)"), "old");
        QCOMPARE(host.userPath(), "A");

        host.put(host.join(host.dataFolder(), "journal/8/journal.json"), R"({"format": 99, "state": "applied"})");
        VERIFY_CONTAINS(host.workspace().history().errors.value(0).message, "newer gpuready");
    }
};

QTEST_GUILESS_MAIN(UndoTest)
#include "tst_undo.moc"
