#include "common/language.h"
#include "common/tr.h"
#include "support/founding_cases.h"
#include "support/loopback_server.h"
#include "support/wheels.h"
#include "wizard/wizard_driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QPlainTextEdit>
#include <QScrollArea>

using namespace gpuready;
using namespace gpuready::test;

namespace {

QPalette darkPalette()
{
    QPalette palette(QColor(0x3a3a3a), QColor(0x202020));
    palette.setColor(QPalette::Base, 0x2b2b2b);
    palette.setColor(QPalette::Highlight, 0x2a6fc9);
    return palette;
}

/// What stops someone with a keyboard, a screen reader or a small screen.
QStringList obstacles(QWidget& window)
{
    QStringList found;
    QString shortcuts;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        const QString which = QString::fromLatin1(widget->metaObject()->className()) + u' ' + name;
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
        if (button && !takesTab)
            found.append("out of the keyboard's reach: " + which);
        if (takesTab && name.isEmpty())
            found.append("has no name: " + which);
        if (const QString key = button ? QKeySequence::mnemonic(button->text()).toString() : QString();
            !key.isEmpty() && shortcuts.contains(key))
            found.append("shares its shortcut: " + which);
        else
            shortcuts += key;
        if (const auto* area = qobject_cast<QScrollArea*>(widget);
            area && area->widget()->width() > area->viewport()->width())
            found.append("is cut off at the side: " + which);
    }
    // 1366x768 at 150%, and 1920x1080 at 200%, less the taskbar and the title bar.
    if (window.minimumSizeHint().width() > 900 || window.minimumSizeHint().height() > 440)
        found.append("does not fit a small screen");
    return found;
}

} // namespace

/// Visits every page in each language and palette. With GPUREADY_SCREENSHOTS set to a folder, it saves their pictures.
class WizardLooksTest : public QObject {
    Q_OBJECT

    static void inspect(const WizardDriver& wizard, const QString& name)
    {
        QTest::qWait(50);
        if (const QString folder = qEnvironmentVariable("GPUREADY_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(wizard.front().grab().save(
                QString("%1/%2-%3.png").arg(folder, QString::fromUtf8(QTest::currentDataTag()), name)));
        const QStringList found = obstacles(wizard.front());
        QVERIFY2(found.isEmpty(), qUtf8Printable(name + ": " + found.join("; ")));
    }

    static bool press(const WizardDriver& wizard, const char* text) { return wizard.click(Tr::tr(text).remove(u'&')); }

    static void addOtherPythons(FakeHost& host)
    {
        host.addPython(host.join(host.home(), "miniconda3"), "3.12");
        const QString vision = host.join(host.home(), "miniconda3/envs/vision");
        host.addPython(vision, "3.12");
        Wheels(host, host.sitePackages(vision, "3.12")).addPyTorch("2.7.1", "12.6", "9.7.1");
        const QString working = host.join(host.home(), "miniconda3/envs/thesis");
        host.addEnvironment(working, "3.7", {"2.3.0", "10.1", "7.6.4"});
        host.addCuda(host.join(working, "Library/bin"), "10.1");
        host.addCudnn(host.join(working, "Library/bin"), "7.6.5", "10.1");
    }

private slots:
    void everyPage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("dark");
        QTest::newRow("en") << QString("en") << false;
        QTest::newRow("zh_CN") << QString("zh_CN") << false;
        QTest::newRow("en-dark") << QString("en") << true;
    }

    void everyPage()
    {
        QFETCH(QString, language);
        QFETCH(bool, dark);
        useLanguage(language);
        QCoreApplication::setApplicationVersion(GPUREADY_VERSION);
        if (dark)
            QApplication::setPalette(darkPalette());
        repairPages();
        downloadPages();
        pathAndBlockedPages();
        searchPicture();
        packagePages();
    }

private:
    static void repairPages()
    {
        FakeHost host;
        host.passesProofs = true;
        buildFoundingCase(host, "TF-2.10");
        addOtherPythons(host);
        host.own["PATH"] = host.saved[Scope::System]["PATH"].text();
        host.disk.readOnlyFolders = {R"(C:\Program Files)"};
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches(Tr::tr("Overview")));
        inspect(wizard, "overview");
        wizard.paste(
            "File \"C:\\env\\lib\\site-packages\\tensorflow\\a.py\"\nCould not load dynamic library 'cudart64_101.dll'");
        QTRY_VERIFY(wizard.text().contains("10.1"));
        inspect(wizard, "explain");
        wizard.front().close();
        QVERIFY(press(wizard, "&Report…"));
        QTRY_VERIFY(&wizard.front() != &wizard.window());
        inspect(wizard, "report");
        host.put(R"(C:\r.json)", wizard.front().findChild<QPlainTextEdit*>()->toPlainText().toUtf8());
        QVERIFY(press(wizard, "&Open someone's report…") && wizard.choose(R"(C:\r.json)"));
        QTRY_VERIFY(wizard.text().contains(Tr::tr("What the repair would do there")));
        inspect(wizard, "report-opened");
        wizard.front().close();
        QVERIFY(wizard.next(Tr::tr("Findings")) && press(wizard, "Details"));
        inspect(wizard, "findings");
        QVERIFY(press(wizard, "Show where it looks"));
        VERIFY_CONTAINS(wizard.text(), "cudnn64_8.dll");
        inspect(wizard, "which-missing");
        wizard.front().close();
        QVERIFY(wizard.next(Tr::tr("Plan")));
        inspect(wizard, "plan");
        QVERIFY(wizard.next(Tr::tr("Result")));
        inspect(wizard, "result");
        QVERIFY(press(wizard, "&History"));
        inspect(wizard, "history");
        wizard.front().close();
        QVERIFY(press(wizard, "Chec&k again") && wizard.reaches(Tr::tr("Overview")));
        inspect(wizard, "ready");
        QVERIFY(press(wizard, "&About"));
        inspect(wizard, "about");
    }

    static void downloadPages()
    {
        FakeHost host;
        buildFoundingCase(host, "F2-driver-only");
        host.addToolkit("8.0", {}, false);
        const QByteArray archive(8'000'000, 'x');
        host.offerCudnn("5.1", "8.0", "cudnn-8.0-windows10-x64-v5.1.zip", archive);
        const LoopbackServer server({{"cudnn-8.0-windows10-x64-v5.1.zip", archive}},
                                    {LoopbackServer::Behaviour::StallHalfway});
        const WizardDriver wizard(host, {.mirror = server.url()});
        QVERIFY(wizard.reaches(Tr::tr("Overview")) && wizard.next(Tr::tr("Findings")) && wizard.next(Tr::tr("Plan")));
        inspect(wizard, "plan-download");
        QVERIFY(press(wizard, "&I have read and accept these licences") && wizard.next(Tr::tr("Working")));
        QTRY_VERIFY(server.requests() > 0);
        QTest::qWait(300);
        inspect(wizard, "progress");
        wizard.window().reject();
        QVERIFY(wizard.reaches(Tr::tr("Result")));
        inspect(wizard, "cancelled");
    }

    static void packagePages()
    {
        FakeHost host;
        host.addPython(R"(C:\env)", "3.12");
        Wheels wheels(host, R"(C:\env\Lib\site-packages)");
        wheels.addPyTorch("2.7.1");
        host.put(wheels.path("pip/__init__.py"), {});
        host.disk.freeOnDrive = {{"C:\\", 3'000'000'000}, {"D:\\", 500'000'000'000}};
        const WizardDriver wizard(host, {.mirror = "http://127.0.0.1:1"});
        for (const auto& [button, name] :
             {std::pair{"New &environment…", "setup"}, {"C&lass kit…", "kit"}, {"&Storage…", "storage"}}) {
            QVERIFY(wizard.reaches(Tr::tr("Overview")) && press(wizard, button));
            inspect(wizard, QString::fromUtf8(name));
            wizard.front().close();
        }
        QVERIFY(wizard.reaches(Tr::tr("Overview")) && wizard.next(Tr::tr("Findings")) && wizard.next(Tr::tr("Plan")));
        inspect(wizard, "plan-packages");
    }

    static void searchPicture()
    {
        FakeHost host;
        host.addEnvironment(R"(C:\env)", "3.10", {"2.10.1", "11.2", "8.1.0"});
        host.put(R"(C:\Windows\System32\cudnn64_8.dll)", host.build({.name = "cudnn64_8.dll", .is32Bit = true}));
        host.addCudnn(host.addToolkit("11.2"), "8.0.5", "11.0");
        host.addCudnn(host.join(host.home(), "Downloads/cuda/bin"), "8.9.7", "11.8");
        host.addCudnn(R"(C:\tools\cuda\bin)", "8.1.1", "11.2");
        host.put(R"(C:\tools\cuda\include\cudnn_version.h)",
                 host.cudnnFiles("8.1.1", "11.2")["include/cudnn_version.h"]);
        host.appendToPath(Scope::User, R"(C:\tools\cuda\bin)");
        const WizardDriver wizard(host);
        QVERIFY(wizard.reaches(Tr::tr("Overview")) && press(wizard, "&Which file loads?"));
        for (const char* part : {"Passed over.", "This one loads.", "Hidden by the copy above.", "Not searched."})
            VERIFY_CONTAINS(wizard.text(), Tr::tr(part));
        inspect(wizard, "which");
    }

    static void pathAndBlockedPages()
    {
        FakeHost host;
        buildFoundingCase(host, "F5");
        host.programs = {"Code.exe", "cmd.exe"};
        host.appendToPath(Scope::User, R"(C:\cuda\v7.5\bin)");
        const WizardDriver wizard(host, {.offline = true}, true);
        QVERIFY(wizard.reaches(Tr::tr("Result")));
        inspect(wizard, "fix-path");
        host.gpu.driverVersion = "376.33";
        QVERIFY(press(wizard, "Chec&k again") && wizard.reaches(Tr::tr("Overview")) && wizard.next(Tr::tr("Findings")));
        inspect(wizard, "blocked");
    }
};

QTEST_MAIN(WizardLooksTest)
#include "tst_wizard_looks.moc"
