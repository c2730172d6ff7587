#include "report/report.h"
#include "support/fake_host.h"
#include "support/programs.h"
#include "support/verify.h"

#include <QJsonDocument>

using namespace gpuready;
using namespace gpuready::test;

namespace {

QByteArray fixture(const QString& name)
{
    return readFile(TESTS_DIR "/formats/cc1d308/" + name + ".json");
}

/// A machine as release cc1d308 left it. The fixture has what that release wrote, and what was there before.
struct AfterRelease : FakeHost {
    Snapshot before;

    explicit AfterRelease(const QString& name) : AfterRelease(QJsonDocument::fromJson(fixture(name)).object()) {}

    explicit AfterRelease(const QJsonObject& json)
        : FakeHost(json["os"] == "windows" ? Platform::Windows : Platform::Linux)
    {
        setVariables(Scope::System, json["system_variables"].toObject());
        setVariables(Scope::User, json["variables_before"].toObject());
        lay(json["unchanged"].toObject());
        lay(json["before"].toObject());
        before = snapshot();

        const QJsonObject replaced = json["before"].toObject();
        for (const QString& path : replaced.keys())
            disk.erase(path);
        lay(json["after"].toObject());
        setVariables(Scope::User, json["variables_after"].toObject());
    }

    void setVariables(Scope scope, const QJsonObject& values)
    {
        saved[scope].clear();
        for (const QString& name : values.keys())
            saved[scope][name] = SavedValue::of({values[name]["text"].toString(), values[name]["expands"].toBool()});
    }

    void lay(const QJsonObject& nodes)
    {
        for (const QString& path : nodes.keys()) {
            const QJsonValue node = nodes[path];
            if (node["folder"].toBool()) {
                disk.putFolder(path);
                continue;
            }
            const QByteArray packed = QByteArray::fromBase64(node["packed"].toString().toLatin1());
            put(path, packed.isEmpty() ? node["text"].toString().toUtf8() : qUncompress(packed));
            MemoryFiles::Node& laid = disk.nodes[platform().key(path)];
            laid.link = node["link"].toString();
            laid.modified = node["modified"].toInteger();
        }
    }

    QStringList differencesFromBefore() const
    {
        const Snapshot now = snapshot();
        QStringList paths = before.nodes.keys() + now.nodes.keys();
        paths.removeIf([&](const QString& path) {
            const MemoryFiles::Node one = now.nodes.value(path);
            const MemoryFiles::Node other = before.nodes.value(path);
            return one.path == other.path && one.bytes == other.bytes && one.link == other.link;
        });
        return now.saved == before.saved ? paths : paths << "variables";
    }
};

} // namespace

/// The fixtures stand for what is on users' disks. They must never be edited to suit the code.
class OldReleasesTest : public QObject {
    Q_OBJECT

private slots:
    void undoesEveryKindOfRepair_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"cuda-bin", "path", "hook", "linux-link", "packages", "setup", "moved-data", "cut-off"})
            QTest::newRow(name) << QString::fromUtf8(name);
    }

    void undoesEveryKindOfRepair()
    {
        QFETCH(QString, name);
        AfterRelease host(name);
        QVERIFY(!host.differencesFromBefore().isEmpty());
        QCOMPARE(host.workspace().history().journals.size(), 1);

        const auto report = host.undo();
        VERIFY_OK(report);
        QCOMPARE(report->problems + report->kept, QStringList());
        QCOMPARE(host.differencesFromBefore().filter(QRegularExpression(R"(^(?!d:\\gpuready$))")), QStringList());
        QVERIFY(!host.workspace().history().journals.value(0).canBeUndone());
    }

    void followsItsHook()
    {
        AfterRelease host("hook");
        host.own["PATH"] = host.saved[Scope::System]["PATH"].text() + u';' + host.userPath();
        const Survey survey = host.survey();
        QCOMPARE(listOf(survey.diagnosis.findings, &Finding::summary).join(u' '), QString());
        QVERIFY(survey.diagnosis.has(Verdict::Ready));
    }

    void readsItsSettings()
    {
        AfterRelease host("moved-data");
        const Settings settings = host.workspace().settings();
        QCOMPARE(settings.language, "zh_CN");
        QCOMPARE(settings.pythons.size(), 1);
        QCOMPARE(host.workspace().data().path(), R"(D:\gpuready)");
    }

    void repairsFromItsKit()
    {
        AfterRelease host("kit");
        host.passesProofs = true;
        host.addEnvironment(R"(C:\course)", "3.6", {"1.12.0", "9.0", "7.2.1"});
        VERIFY_OK(host.fix({.sources = {R"(E:\kit)"}, .offline = true}));
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
    }

    void opensItsReports()
    {
        for (const QString& name : QStringList{"report-windows", "report-linux"}) {
            const auto opened = Report::fromJson(fixture(name), {});
            VERIFY_OK(opened);
            QCOMPARE(errorCodes(diagnose(opened->inventory, opened->catalog())),
                     QStringList({"cpu-only-build", "library-missing"}));
        }
    }

    void anUnknownValueIsNeverTakenForAKnownOne()
    {
        for (const QByteArray& known : QByteArrayList{"\"working\"", "\"cpu-only\"", "\"conda\""}) {
            const auto opened = Report::fromJson(fixture("report-windows").replace(known, "\"new\""), "r.json");
            QVERIFY2(!opened, known.constData());
            VERIFY_CONTAINS(opened.error().message, "newer gpuready");
        }
        for (const QByteArray& known : QByteArrayList{"\"applied\"", "\"variable\"", "\"fix\""}) {
            FakeHost host;
            host.addCudnn(R"(C:\cudnn)", "7.6.5", "9.0");
            host.addCuda(R"(C:\cudnn)", "9.0");
            host.addEnvironment(R"(C:\env)", "3.6", {"1.12.0", "9.0", "7.2.1"});
            VERIFY_OK(host.fix({.plan = {Placement::User}, .sources = {R"(C:\cudnn)"}, .offline = true}));
            const QString journal = host.join(host.dataFolder(), "journal/1/journal.json");
            host.put(journal, host.disk.bytesOf(journal).replace(known, "\"new\""));
            const auto undone = host.undo();
            QVERIFY2(!undone, known.constData());
            VERIFY_CONTAINS(undone.error().message, "newer gpuready");
        }
    }
};

QTEST_GUILESS_MAIN(OldReleasesTest)
#include "tst_old_releases.moc"
