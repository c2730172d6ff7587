#include "common/language.h"
#include "support/founding_cases.h"
#include "support/loopback_server.h"
#include "support/wheels.h"
#include "wizard/pace.h"
#include "wizard/widgets/chain_view.h"
#include "wizard/wizard_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace gpuready;
using namespace gpuready::test;
using namespace gpuready::wizard;

namespace {

QStringList brokenLinks(const WizardDriver& wizard)
{
    QStringList titles;
    for (const Link& link : wizard.child<ChainView>().links()) {
        if (link.mark == Mark::Bad)
            titles.append(link.title);
    }
    return titles;
}

bool reachPlan(const WizardDriver& wizard)
{
    return wizard.reaches("Overview") && wizard.next("Findings") && wizard.next("Plan");
}

/// Makes the proof last until it is cancelled.
void hangInProof(FakeHost& host, std::atomic<bool>& proving)
{
    host.python = [&proving](const Command&, Task& task) {
        proving = true;
        while (!task.isCancelled())
            QThread::msleep(5);
        return CommandResult{CommandResult::End::Cancelled};
    };
}

} // namespace

class WizardTest : public QObject {
    Q_OBJECT

private slots:
    void init() { useLanguage("en"); }

    void repairsInThreeClicksAndUndoes()
    {
        FakeHost host;
        host.passesProofs = true;
        buildFoundingCase(host, "TF-2.10");
        const auto before = host.snapshot();
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview"));
        VERIFY_CONTAINS(wizard.text(), "TensorFlow 2.10 cannot find cuDNN 8");
        QCOMPARE(brokenLinks(wizard), QStringList{"cuDNN"});

        QVERIFY(wizard.next("Findings"));
        QVERIFY(!wizard.text().contains("Searched:"));
        QVERIFY(wizard.click("Details"));
        VERIFY_CONTAINS(wizard.text(), "Searched:");
        QVERIFY(wizard.next("Plan"));
        VERIFY_CONTAINS(wizard.text(), "Nothing needs downloading");
        VERIFY_CONTAINS(wizard.text(), "120.0 GB free");
        QVERIFY(!wizard.offers("I have read"));
        QVERIFY(host.snapshot() == before);

        QVERIFY(wizard.next("Result"));
        VERIFY_CONTAINS(wizard.text(), "Your GPU works.");
        VERIFY_CONTAINS(wizard.text(), "A convolution");
        VERIFY_CONTAINS(wizard.text(), "Copy cuDNN 8\nFrom: cudnn-11.2-windows-x64-v8.1.1.33.zip\n");
        QVERIFY(wizard.click("Undo"));
        QTRY_VERIFY(wizard.text().contains("Repair 1 has been undone."));
        QVERIFY(host.snapshot() == before);
    }

    void downloadsOnlyAfterTheLicenceIsAccepted()
    {
        FakeHost host;
        host.passesProofs = true;
        const FoundingCase broken = buildFoundingCase(host, "F2-driver-only");
        host.addToolkit("8.0");
        const LoopbackServer server(broken.downloads);
        const WizardDriver wizard(host, {.mirror = server.url()});
        QVERIFY(reachPlan(wizard));
        VERIFY_CONTAINS(wizard.text(), "cuDNN licence: https://");
        QVERIFY(!wizard.offers("Repair"));
        QVERIFY(wizard.click("I have read") && wizard.next("Result"));
        VERIFY_CONTAINS(wizard.text(), "Your GPU works.");
        QCOMPARE(server.requests(), 1);
    }

    void aFailedOrCancelledDownloadChangesNothing()
    {
        for (const bool cancel : {false, true}) {
            FakeHost host;
            const FoundingCase broken = buildFoundingCase(host, "F2-driver-only");
            host.addToolkit("8.0");
            const auto before = host.snapshot();
            const LoopbackServer server(broken.downloads, {cancel ? LoopbackServer::Behaviour::StallHalfway
                                                                  : LoopbackServer::Behaviour::DropHalfway});
            const WizardDriver wizard(host, {.mirror = server.url(), .patience = shortPatience});
            QVERIFY(reachPlan(wizard) && wizard.click("I have read") && wizard.click("Repair"));
            QTRY_VERIFY(server.requests() > 0);
            if (cancel) {
                QTRY_VERIFY(wizard.text().contains(" of "));
                QVERIFY(wizard.click("Cancel"));
            }
            QVERIFY(wizard.reaches("Result"));
            VERIFY_CONTAINS(wizard.text(), cancel ? QString("Cancelled.") : QString("Cannot download"));
            QVERIFY(!wizard.offers("Undo"));
            QVERIFY(host.snapshot() == before);

            QVERIFY(wizard.click("History") && wizard.click("Open the log"));
            QTRY_VERIFY(wizard.front().findChild<QPlainTextEdit*>());
            VERIFY_CONTAINS(wizard.front().findChild<QPlainTextEdit*>()->toPlainText(),
                            QRegularExpression("(?s)library-missing.*Downloading.*(Cancelled|Cannot download)"));
        }
    }

    void closingTheWindowRollsBack()
    {
        FakeHost host;
        buildFoundingCase(host, "TF-2.10");
        std::atomic<bool> proving = false;
        hangInProof(host, proving);
        const auto before = host.snapshot();
        const WizardDriver wizard(host);
        QVERIFY(reachPlan(wizard) && wizard.next("Working"));
        QTRY_VERIFY(proving);
        QVERIFY(!wizard.window().close());
        QTRY_VERIFY(!wizard.window().isVisible());
        QVERIFY(host.snapshot() == before);
        QCOMPARE(host.workspace().history().journals.value(0).state, Journal::State::RolledBack);
    }

    void aFailedProofIsSaidAndOffersUndo()
    {
        FakeHost host;
        buildFoundingCase(host, "F5");
        host.python = [](const Command& command, Task&) {
            command.onLine(R"(@gpuready {"event": "failed", "error": "ImportError: <b>x</b>"})");
            return CommandResult{CommandResult::End::Exited};
        };
        const WizardDriver wizard(host);
        QVERIFY(reachPlan(wizard) && wizard.next("Result"));
        VERIFY_CONTAINS(wizard.text(), "the GPU test failed");
        VERIFY_CONTAINS(wizard.text(), "ImportError: <b>x</b>");
        QVERIFY(wizard.offers("Undo"));
    }

    void takesAPlaceAndSources()
    {
        FakeHost host(QSysInfo::kernelType() == "winnt" ? Platform::Windows : Platform::Linux);
        host.passesProofs = true;
        host.addEnvironment(host.join(host.home(), "env"), "3.6", {"1.12.0", "9.0", "7.2.1"});
        host.addToolkit("9.0");
        const QString folder = host.join(host.home(), "<i>classmate");
        const QString archive = host.join(host.home(), "cut.zip");
        host.addCudnn(folder, "7.6.5", "9.0");
        host.put(archive, host.cudnnZip("7.6.5", "9.0").left(100));
        const WizardDriver wizard(host);
        QVERIFY(reachPlan(wizard));
        VERIFY_CONTAINS(wizard.text(), "No fitting");
        QVERIFY(!wizard.offers("Repair"));

        wizard.drop(folder);
        QVERIFY(wizard.reaches("Plan") && wizard.offers("Repair"));
        VERIFY_CONTAINS(wizard.text(), "From: " + folder);
        QVERIFY(wizard.click("Archive") && wizard.choose(archive) && wizard.reaches("Plan"));
        VERIFY_CONTAINS(wizard.text(), "cut short");
        QVERIFY(wizard.offers("Repair"));
        QVERIFY(wizard.click("Clear") && wizard.reaches("Plan") && !wizard.offers("Repair"));
        QVERIFY(wizard.click("Folder") && wizard.choose(folder) && wizard.reaches("Plan"));

        wizard.child<QComboBox>("target").setCurrentIndex(2);
        QVERIFY(wizard.reaches("Plan"));
        VERIFY_CONTAINS(wizard.text(), "To: " + host.join(host.dataFolder(), "cuda/v9.0"));
        QVERIFY(wizard.click(host.platform().searchVariable() + " before and after"));
        VERIFY_CONTAINS(wizard.text(), "(not set)");
        QVERIFY(wizard.next("Result"));
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
    }

    void goesOnWhenElevationIsRefused()
    {
        FakeHost host;
        buildFoundingCase(host, "TF-2.10");
        host.disk.readOnlyFolders = {R"(C:\Program Files)"};
        host.grantsElevation = false;
        host.passesProofs = true;
        host.programs = {"Code.exe", "explorer.exe", "pycharm64.exe"};
        const auto before = host.snapshot();
        const WizardDriver wizard(host);
        QVERIFY(reachPlan(wizard));
        VERIFY_CONTAINS(wizard.text(), "will ask for administrator rights");
        QVERIFY(wizard.next("Plan"));
        QTRY_VERIFY(wizard.text().contains("rights were not given") && wizard.reaches("Plan"));
        QVERIFY2(!wizard.text().contains("will ask for administrator rights"), qUtf8Printable(wizard.text()));
        QVERIFY(host.saved == before.saved && !host.disk.facts(host.join(host.dataFolder(), "cuda")).exists());
        QVERIFY(wizard.next("Result"));
        VERIFY_CONTAINS(wizard.text(), "Your GPU works.");
        VERIFY_CONTAINS(wizard.text(), "again: VS Code, PyCharm.");
    }

    void returnsToThePlanWhenItChanges()
    {
        FakeHost host;
        buildFoundingCase(host, "F5");
        host.addCudnn(R"(C:\tools\cuda\bin)", "7.0.5", "9.0");
        const WizardDriver wizard(host, {.mirror = "http://127.0.0.1:1"});
        QVERIFY(reachPlan(wizard) && wizard.next("Plan"));
        VERIFY_CONTAINS(wizard.text(), "changed the plan");
        VERIFY_CONTAINS(wizard.text(), "v7.6.5");
        QVERIFY(!wizard.offers("Repair"));
    }

    void fixMyPathTakesOneClickAndHistoryUndoesIt()
    {
        FakeHost host;
        host.passesProofs = true;
        buildFoundingCase(host, "F5");
        const auto before = host.snapshot();
        const WizardDriver wizard(host);
        QVERIFY(wizard.click("Fix my PATH") && wizard.reaches("Result"));
        VERIFY_CONTAINS(wizard.text(), R"(Add: C:\tools\cuda\bin)");
        QVERIFY(wizard.offers("Undo"));

        const auto fixed = host.snapshot();
        QVERIFY(wizard.click("Check again") && wizard.reaches("Overview"));
        QVERIFY(wizard.click("Fix my PATH") && wizard.reaches("Result"));
        VERIFY_CONTAINS(wizard.text(), "Nothing was changed.");
        QVERIFY(host.snapshot() == fixed);

        QVERIFY(wizard.click("History"));
        QTRY_VERIFY(wizard.text().contains("1. TensorFlow 1.12: PATH"));
        QVERIFY(wizard.click("Undo"));
        QTRY_VERIFY(wizard.text().contains("Repair 1 has been undone."));
        QVERIFY(host.snapshot() == before);
    }

    void fixMyPathLeadsIntoTheWizardWhenPathIsNotTheProblem()
    {
        FakeHost host;
        host.passesProofs = true;
        buildFoundingCase(host, "TF-2.10");
        const WizardDriver wizard(host, {.offline = true}, true);
        QVERIFY(wizard.reaches("Result"));
        VERIFY_CONTAINS(wizard.text(), "cannot find cuDNN 8");
        QVERIFY(wizard.click("See what helps") && wizard.reaches("Findings") && wizard.next("Plan") &&
                wizard.next("Result"));
        VERIFY_CONTAINS(wizard.text(), "Your GPU works.");
    }

    void showsTheRouteWhenNoFileCanHelp()
    {
        FakeHost host;
        buildFoundingCase(host, "F5");
        host.setCard("RTX 3070", "8.6", "536.23");
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview"));
        QCOMPARE(brokenLinks(wizard), QStringList{"TensorFlow"});
        QVERIFY(wizard.next("Findings"));
        VERIFY_CONTAINS(wizard.text(), "Copying files cannot help");
        VERIFY_CONTAINS(wizard.text(), "tensorflow==2.4.*");
        QVERIFY(wizard.offers("Close") && !wizard.offers("Show the repair"));
    }

    void addsAPythonAndTestsAHealthyOne()
    {
        FakeHost host(QSysInfo::kernelType() == "winnt" ? Platform::Windows : Platform::Linux);
        host.passesProofs = true;
        const QString python =
            host.addEnvironment(host.join(host.home(), "project"), "3.9", {"2.6.0", "11.2", "8.1.0"});
        host.addCudnn(host.addToolkit("11.2"), "8.1.0", "11.2");
        host.disk.erase(host.join(host.home(), ".conda"));
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview"));
        VERIFY_CONTAINS(wizard.text(), "No Python with PyTorch, TensorFlow");
        QVERIFY(wizard.click("Add a Python") && wizard.choose(python + ".txt") && wizard.reaches("Overview"));
        VERIFY_CONTAINS(wizard.text(), "does not exist");
        QVERIFY(wizard.click("Add a Python") && wizard.choose(python) && wizard.reaches("Overview"));
        QCOMPARE(wizard.child<QTreeWidget>().topLevelItem(0)->text(0), "Ready");
        QCOMPARE(host.workspace().settings().pythons, QStringList{python});

        QVERIFY(wizard.click("Test the GPU") && wizard.reaches("Result"));
        VERIFY_CONTAINS(wizard.text(), "Your GPU works.");
        QVERIFY(host.workspace().history().journals.isEmpty());
    }

    void writesAKit()
    {
        NeedsCudnn host;
        host.addCudnn(host.addToolkit("9.0"), "7.6.5", "9.0");
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview") && wizard.click("Class kit"));
        VERIFY_CONTAINS(wizard.text(), "NVIDIA's licences restrict");
        QVERIFY(!wizard.offers("Show the plan"));
        wizard.front().findChild<QLineEdit*>("path")->setText(R"(C:\kit)");
        QVERIFY(wizard.click("Show the plan") && wizard.reaches("Plan") && !wizard.offers("Write the kit"));
        QVERIFY(wizard.click("I have read") && wizard.next("Result"));
        VERIFY_CONTAINS(wizard.text(), "The kit is ready.");
        QVERIFY(host.disk.facts(R"(C:\kit\kit.json)").isFile());
    }

    void makesAnEnvironmentOnTheRoomierDrive()
    {
        FakeHost host;
        host.addPython(R"(C:\python)", "3.12");
        host.disk.putFolder("D:\\");
        host.disk.freeOnDrive = {{"C:\\", 3'000'000'000}, {"D:\\", 500'000'000'000}};
        host.python = [&](const Command& command, Task&) {
            const QString prefix = R"(D:\gpuready\envs\pytorch-2.14)";
            if (command.arguments.contains("install")) {
                host.put(prefix + R"(\Scripts\python.exe)", host.disk.bytesOf(R"(C:\python\python.exe)"));
                Wheels(host, host.sitePackages(prefix, {})).addPyTorch("2.14.1", "12.6", "9.10.2");
            }
            command.onLine(R"(@gpuready {"event": "trained"})");
            return CommandResult{CommandResult::End::Exited};
        };
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview") && wizard.click("New environment") && wizard.click("Show the plan") &&
                wizard.reaches("Plan"));
        QVERIFY(wizard.click("Use the roomier drive"));
        QTRY_VERIFY(wizard.text().contains(R"(-m venv D:\gpuready\envs)"));
        QVERIFY(wizard.next("Result"));
        for (const char* part : {"Your GPU works.", "In PyCharm", "In VS Code", "In Jupyter"})
            VERIFY_CONTAINS(wizard.text(), QString::fromUtf8(part));
        QVERIFY(wizard.click("Undo"));
        QTRY_VERIFY(wizard.text().contains("Repair 1 has been undone."));
        QVERIFY(!host.disk.facts(R"(D:\gpuready\envs)").exists());
    }

    void explainsAPasteAndChecksThatPython()
    {
        FakeHost host;
        const QString python = host.addEnvironment(R"(D:\hidden)", "3.9", {"2.6.0", "11.2", "8.1.0"});
        host.disk.erase(host.join(host.home(), ".conda"));
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview"));
        wizard.paste(
            "File \"D:\\hidden\\lib\\site-packages\\tensorflow\\a.py\"\n<b>Could not load dynamic library 'cudart64_110.dll'");
        QTRY_VERIFY(wizard.text().contains("That means CUDA 11.x."));
        QVERIFY(wizard.click("Details"));
        VERIFY_CONTAINS(wizard.text(), "<b>Could not");
        QVERIFY(wizard.click("Check that Python") && wizard.reaches("Overview"));
        QCOMPARE(wizard.child<QTreeWidget>().currentItem()->text(3), python);
    }

    void savesAReportThatChangesNothingWhereItIsOpened()
    {
        FakeHost host;
        buildFoundingCase(host, "TF-2.10");
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview") && wizard.click("Report"));
        QTRY_VERIFY(wizard.offers("Save"));
        QVERIFY(wizard.click("Save") && wizard.choose(R"(C:\r.json)"));
        QTRY_VERIFY(wizard.text().contains("The report is in"));
        QCOMPARE(wizard.front().findChild<QPlainTextEdit*>()->toPlainText().toUtf8(),
                 host.disk.bytesOf(R"(C:\r.json)"));

        const auto before = host.snapshot();
        QVERIFY(wizard.click("Open someone") && wizard.choose(R"(C:\r.json)"));
        QTRY_VERIFY(wizard.text().contains("Copy cuDNN 8"));
        QVERIFY(!wizard.offers("Repair") && host.snapshot() == before);
    }

    void remembersWhatWorked()
    {
        NeedsCudnn host;
        host.addCudnn(host.addToolkit("9.0"), "7.6.5", "9.0");
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview"));
        host.disk.erase(host.join(host.addToolkit("9.0"), "cudnn64_7.dll"));
        QVERIFY(wizard.click("Check again") && wizard.reaches("Overview"));
        VERIFY_CONTAINS(wizard.text(), "cudnn64_7.dll is gone.");
    }

    void switchesLanguageAndRemembersIt()
    {
        FakeHost host;
        buildFoundingCase(host, "TF-2.10");
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches("Overview") && wizard.click("中文") && wizard.reaches("概览"));
        VERIFY_CONTAINS(wizard.text(), "找不到");
        QCOMPARE(host.workspace().settings().language, "zh_CN");
        QVERIFY(wizard.click("关于"));
        VERIFY_CONTAINS(wizard.front().findChild<QPlainTextEdit*>()->toPlainText(), "Lesser General Public License");
        QVERIFY(wizard.click("关闭"));
        QVERIFY(wizard.click("English") && wizard.reaches("Overview"));
    }

    void tellsSpeedAndTimeLeft()
    {
        QCOMPARE(paceText(120'000'000, 465'000'000, 10000), "120 MB of 465 MB, 12 MB/s, about 29 s left");
        QCOMPARE(paceText(1'000'000, 465'000'000, 10000), "1 MB of 465 MB, 100 kB/s, about 77 min left");
        QCOMPARE(paceText(5'000'000, 0, 500), "5 MB");
    }
};

QTEST_MAIN(WizardTest)
#include "tst_wizard.moc"
