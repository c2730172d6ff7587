#include "support/fake_host.h"

#include <QRandomGenerator>

using namespace gpuready;
using namespace gpuready::test;

namespace {

Request fixPath()
{
    return {.goal = fixPathGoal(), .offline = true};
}

/// Has all the files, in two folders that are not on PATH.
struct OffPath : FakeHost {
    QString interpreter = addEnvironment(R"(C:\env)", "3.10", {"2.10.1", "11.2", "8.1.0"});
    QString bin = addToolkit("11.2", {}, false);
    QString cudnn = R"(C:\tools\cuda\bin)";

    OffPath() { addCudnn(cudnn, "8.1.0", "11.2"); }
    void setPath(const QStringList& entries, bool expands = true)
    {
        setVariable(Scope::User, "PATH", {entries.join(u';'), expands});
    }
    QStringList entries() const { return userPath().split(u';'); }
};

QStringList unrelatedEntries()
{
    return {R"(%USERPROFILE%\bin)",
            R"("C:\with quotes")",
            R"(C:\我的 工具\)",
            "",
            " ",
            R"(C:\gone)",
            R"(%UNKNOWN%\x)",
            R"(c:\windows\)",
            R"(C:\barracuda\bin)",
            R"(C:\a；C:\b)",
            R"(C:\50%\%1)",
            "."};
}

} // namespace

class FixPathTest : public QObject {
    Q_OBJECT

private slots:
    void addsTheFoldersAndCreatesPathIfNeeded()
    {
        OffPath host;
        const auto before = host.snapshot();
        VERIFY_OK(host.fix(fixPath()));
        QCOMPARE(host.saved[Scope::User]["PATH"], SavedValue::of({host.cudnn + u';' + host.bin, true}));
        QCOMPARE(host.snapshot().nodes, before.nodes);
        VERIFY_OK(host.undo());
        QVERIFY(host.snapshot() == before);
    }

    void putsTheRightCopyFirstAndKeepsItsSpelling()
    {
        OffPath host;
        host.addCudnn(R"(C:\old)", "8.0.5", "11.0");
        host.setPath({R"(C:\old)", host.bin, R"(%SystemDrive%\Tools\CUDA\bin\)"});
        VERIFY_OK(host.fix(fixPath()));
        QCOMPARE(host.entries(), QStringList({R"(%SystemDrive%\Tools\CUDA\bin\)", R"(C:\old)", host.bin}));
    }

    void mendsAndTidiesOnlyCudaEntries()
    {
        OffPath host;
        host.disk.drives[u'G'] = Drive::Absent;
        host.setVariable(Scope::System, "CUDA_PATH", {host.bin});
        host.setPath({R"(C:\gone)", u'"' + host.bin + u'"', R"(C:\cuda\v9.0\bin)", R"(G:\cuda\bin)",
                      "C:\\x； " + host.cudnn, host.bin + u'\\', R"(C:\gone)"});
        VERIFY_OK(host.fix(fixPath()));
        QCOMPARE(host.entries(),
                 QStringList({R"(C:\gone)", host.bin, R"(G:\cuda\bin)", R"(C:\x)", host.cudnn, R"(C:\gone)"}));
        QCOMPARE(host.saved[Scope::User]["CUDA_PATH"].text(), Platform().parent(host.bin));
    }

    void spellsOutAVariableThatAPlainPathWouldNotExpand()
    {
        OffPath host;
        host.setVariable(Scope::System, "CUDA_PATH", {Platform().parent(host.bin)});
        host.setPath({R"(%CUDA_PATH%\bin)", host.cudnn}, false);
        VERIFY_OK(host.fix(fixPath()));
        QCOMPARE(host.saved[Scope::User]["PATH"], SavedValue::of({host.bin + u';' + host.cudnn, false}));
    }

    void doesItsPartWhenFilesAreMissingToo()
    {
        OffPath host;
        host.disk.erase(host.cudnn);
        VERIFY_OK(host.fix(fixPath()));
        QCOMPARE(host.entries(), QStringList{host.bin});
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList{"library-missing"});
    }

    void changesNothingWhenTheSystemPathWouldStillWin()
    {
        OffPath host;
        host.appendToPath(Scope::System, host.bin);
        host.addCudnn(host.bin, "8.0.5", "11.0");
        QVERIFY(host.plan(fixPath())->isEmpty());
    }

    void leavesAValueThatIsNotTextAlone()
    {
        OffPath host;
        host.saved[Scope::User]["PATH"] = {3, "binary"};
        const auto before = host.snapshot();
        VERIFY_CONTAINS(host.fix(fixPath()).error().message, "not stored as text");
        QVERIFY(host.snapshot() == before);
    }

    void putsFoldersBeforeTheInheritedOnesOnLinux()
    {
        FakeHost host(Platform::Linux);
        host.passesProofs = true;
        host.addEnvironment("/env", "3.9", {"2.6.0", "11.2", "8.1.0"});
        const QString libraries = host.addToolkit("11.2", {}, false);
        host.addCudnn(libraries, "8.1.0", "11.2");
        host.addCudnn("/old", "8.0.5", "11.0");
        host.own["LD_LIBRARY_PATH"] = "/old";
        host.own["CUDA_PATH"] = libraries;
        const auto before = host.snapshot();

        VERIFY_OK(host.fix(fixPath()));
        QCOMPARE(host.userPath(), libraries);
        QCOMPARE(host.saved[Scope::User]["CUDA_PATH"].text(), "/usr/local/cuda-11.2");
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
        QVERIFY(host.plan(fixPath())->isEmpty());
        VERIFY_OK(host.undo());
        QVERIFY(host.snapshot() == before);
    }

    void holdsForAnyPath()
    {
        QRandomGenerator random(3);
        const QStringList unrelated = unrelatedEntries();
        for (int round = 0; round < 60; ++round) {
            OffPath host;
            host.passesProofs = true;
            const QStringList ours{host.bin, u'"' + host.bin + u'"', u' ' + host.cudnn, host.cudnn + u'\\',
                                   R"(C:\cudnn-8.0\bin)"};
            QStringList entries{unrelated.first()};
            // The first two rounds have the 15,000 characters that setx and NSIS would destroy.
            while (entries.join(u';').size() < (round < 2 ? 15000 : round * 8)) {
                const QStringList& kind = random.bounded(round < 2 ? 60 : 4) == 0 ? ours : unrelated;
                entries.append(kind[random.bounded(int(kind.size()))]);
            }
            const auto othersOf = [&](QStringList list) {
                list.removeIf([&](const QString& entry) { return !unrelated.contains(entry); });
                return list;
            };
            host.setPath(entries, round % 2 == 0);
            const auto before = host.snapshot();

            VERIFY_OK(host.fix(fixPath()));
            QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
            QCOMPARE(othersOf(host.entries()), othersOf(entries));
            QCOMPARE(host.saved[Scope::User]["PATH"].type, before.saved[Scope::User]["PATH"].type);
            QVERIFY(host.plan(fixPath())->isEmpty());
            if (host.snapshot() == before)
                continue;

            const bool editedSince = round % 3 == 2;
            if (editedSince)
                host.setPath(host.entries() << R"(C:\since)", round % 2 == 0);
            VERIFY_OK(host.undo());
            if (editedSince)
                QCOMPARE(host.entries(), entries << R"(C:\since)");
            else
                QVERIFY(host.snapshot() == before);
        }
    }
};

QTEST_GUILESS_MAIN(FixPathTest)
#include "tst_fix_path.moc"
