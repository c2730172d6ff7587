#include "base/text.h"
#include "binary/loader_cache.h"
#include "host/shell_variables.h"
#include "host/system_files.h"
#include "inventory/hook_file.h"
#include "support/linux_machine.h"
#include "support/programs.h"
#include "support/verify.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace gpuready;
using namespace gpuready::test;

/// Judged by the system's own shell, Python and ldconfig.
class LinuxHostTest : public QObject {
    Q_OBJECT

    static QString awkwardName() { return "/opt/it's \"中\" `touch pwned` $(touch pwned) \\"; }

private slots:
    void asksNvmlThenTheCudaDriver_data()
    {
        QTest::addColumn<QString>("library");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("expected");
        QTest::newRow("NVML") << QString("nvml") << QString("0") << QString("nvml 6.1 535.104.05");
        QTest::newRow("CUDA driver") << QString("cuda") << QString("0") << QString("cuda 6.1");
        QTest::newRow("driver error") << QString("cuda") << QString("803") << QString("driver-broken");
        QTest::newRow("version mismatch") << QString("nvml") << QString("18") << QString("driver-broken");
        QTest::newRow("hang") << QString("nvml") << QString("hang") << QString("driver-broken");
        QTest::newRow("crash") << QString("nvml") << QString("crash") << QString("driver-broken");
    }

    void asksNvmlThenTheCudaDriver()
    {
        QFETCH(QString, library);
        QFETCH(QString, fault);
        QFETCH(QString, expected);
        // Empty files in place of the other library keep a real driver on this machine out of it.
        const QTemporaryDir home;
        writeFile(home.filePath("libnvidia-ml.so.1"), {});
        writeFile(home.filePath("libcuda.so.1"), {});
        QProcessEnvironment environment;
        environment.insert("HOME", home.path());
        environment.insert("LD_LIBRARY_PATH", DRIVER_DIR "/" + library + u':' + home.path());
        environment.insert("STANDIN_FAULT", fault);
        const QJsonObject scan = runProgram(BIN_DIR "/gpuready", {"scan", "--json"}, environment).json();
        const QJsonValue machine = scan["machine"];
        const QStringList facts{machine["driver"]["source"].toString(),
                                machine["gpus"][0]["compute_capability"].toString(),
                                machine["driver"]["version"].toString()};
        VERIFY_CONTAINS(fault == "0" ? facts.join(u' ') : errorCodesIn(scan).value(0), expected);
    }

    void startsCudaAlthoughNvmlHasAnswered()
    {
        const QTemporaryDir home;
        const auto codes = [&](const QString& fault, const QString& cudaFolder) {
            QProcessEnvironment environment;
            environment.insert("HOME", home.path());
            environment.insert("LD_LIBRARY_PATH", cudaFolder + ":" DRIVER_DIR "/nvml");
            environment.insert("STANDIN_CUDA_FAULT", fault);
            return errorCodesIn(runProgram(BIN_DIR "/gpuready", {"scan", "--json"}, environment).json());
        };
        QCOMPARE(codes("0", DRIVER_DIR "/cuda"), QStringList());
        QCOMPARE(codes("999", DRIVER_DIR "/cuda"), QStringList{"driver-broken"});
        // In Downloads it is not run.
        writeFile(home.filePath("Downloads/libcuda.so.1"), readFile(DRIVER_DIR "/cuda/libcuda.so.1"));
        QCOMPARE(codes("999", home.filePath("Downloads")), QStringList());
    }

    void theProbeTellsADisabledCardFromAMissingDriver()
    {
        const auto state = [](const QStringList& cards) {
            return runProgram(DRIVER_DIR "/standin_bus", cards).output.section("state=", 1).trimmed();
        };
        QCOMPARE(state({"disabled"}), "disabled");
        QCOMPARE(state({"enabled"}), "missing");
        QCOMPARE(state({"enabled", "disabled"}), "missing");
    }

    void readsTheLoadersCacheAsLdconfigDoes()
    {
        const QHash<QString, QStringList> cache = readLoaderCache(readFile("/etc/ld.so.cache"));
        const QString listing = mustRun("/sbin/ldconfig", {"-p"});
        int count = 0;
        for (const auto& match : QRegularExpression(R"(\t(\S+) \(libc6,[^)]*64[^)]*\) => (.*))").globalMatch(listing)) {
            QVERIFY2(cache[match.captured(1)].contains(match.captured(2)), qUtf8Printable(match.captured()));
            ++count;
        }
        QVERIFY(count > 10);
        QVERIFY(readLoaderCache(readFile("/etc/ld.so.cache").left(100)).size() <= 2);
    }

    void aNewShellGetsTheVariablesAndUndoLeavesNoTrace()
    {
        const QTemporaryDir home(QDir::tempPath() + "/it's XXXXXX");
        writeFile(home.filePath("dotfiles/bashrc"), "alias ll='ls -l' # no newline at the end");
        QVERIFY(QFile::link(home.filePath("dotfiles/bashrc"), home.filePath(".bashrc")));
        QVERIFY(QDir(home.path()).mkpath(".config/fish/conf.d"));
        const QStringList before = describeTree(home.path(), "/dotfiles/bashrc$");
        const QByteArray bashrc = readFile(home.filePath(".bashrc"));
        SystemFiles files;
        ShellVariables variables(files, home.path(), home.filePath(".config"));

        VERIFY_OK(variables.write("LD_LIBRARY_PATH", SavedValue::of({awkwardName()})));
        VERIFY_OK(variables.write("CUDA_PATH", SavedValue::of({"/usr/local/cuda"})));
        QCOMPARE(variables.readUser("LD_LIBRARY_PATH")->value().text(), awkwardName());
        const QString script =
            R"(cd "$0"; LD_LIBRARY_PATH=/old; . ./.profile; . ./.bashrc; printf '%s|%s' "$LD_LIBRARY_PATH" "$CUDA_PATH")";
        const QString expected = awkwardName() + ":/old|/usr/local/cuda";
        for (const QString& shell : QStringList{"sh", "bash", "zsh"})
            QCOMPARE(mustRun(shell, {"-c", script, home.path()}), expected);
        QCOMPARE(mustRun("env", {"LD_LIBRARY_PATH=/old", "fish", "--no-config", "-c",
                                 R"(source $argv; printf '%s|%s' "$LD_LIBRARY_PATH" "$CUDA_PATH")",
                                 home.filePath(".config/fish/conf.d/gpuready.fish")}),
                 expected);

        VERIFY_OK(variables.write("CUDA_PATH", {}));
        VERIFY_OK(variables.write("LD_LIBRARY_PATH", {}));
        QCOMPARE(readFile(home.filePath(".bashrc")), bashrc);
        QCOMPARE(differences(describeTree(home.path(), "/dotfiles/bashrc$"), before), QStringList());
    }

    void undoKeepsLinesAddedBelowOurs()
    {
        const QTemporaryDir home;
        writeFile(home.filePath(".profile"), "a");
        SystemFiles files;
        ShellVariables variables(files, home.path(), home.filePath(".config"));
        VERIFY_OK(variables.write("CUDA_PATH", SavedValue::of({"/x"})));
        writeFile(home.filePath(".profile"), readFile(home.filePath(".profile")) + "b\n");
        VERIFY_OK(variables.write("CUDA_PATH", {}));
        QCOMPARE(readFile(home.filePath(".profile")), "a\nb\n");
    }

    void theHookLoadsOnlyForItsFrameworkAndPrefix()
    {
        const QTemporaryDir site;
        const QString library = site.path() + awkwardName() + "/libcuda.so.1";
        writeFile(library, readFile(DRIVER_DIR "/cuda/libcuda.so.1"));
        const QString prefix = mustRun("python3", {"-c", "import sys; print(sys.prefix)"}).trimmed();
        const auto loads = [&](const QString& hookPrefix, const QString& module) {
            writeFile(
                site.filePath("gpuready.pth"),
                HookSettings{hookPrefix, {{"colorsys", {"/gone/libcudnn.so.8", library}}, {"sched", {}}}}.toLine());
            const QString code =
                "import site, sys; site.addsitedir(sys.argv[1]); __import__(sys.argv[2]); print(b'libcuda' in open('/proc/self/maps', 'rb').read())";
            return runProgram("python3", {"-c", code, site.path(), module}).all().trimmed();
        };
        QCOMPARE(loads(prefix, "colorsys"), "True");
        QCOMPARE(loads(prefix, "bisect"), "False");
        QCOMPARE(loads(site.path(), "colorsys"), "False");
        QCOMPARE(loads("/deleted", "colorsys"), "False");
        QCOMPARE(loads(prefix, "sched"), "False");
    }

    void theHookLoadsOnlyForItsBuild()
    {
        const QTemporaryDir site;
        const QTemporaryDir earlierSite;
        const QString prefix = mustRun("python3", {"-c", "import sys; print(sys.prefix)"}).trimmed();
        const HookSettings hook{prefix,
                                {{"frame", {DRIVER_DIR "/cuda/libcuda.so.1"}}},
                                false,
                                {{"frame", {"frame", {{"frame-1.dist-info/METADATA", 1}, {"frame/core.so", 3}}}}}};
        writeFile(site.filePath("gpuready.pth"), hook.toLine());
        const auto loads = [&] {
            const QString code =
                "import site, sys; sys.path.append(sys.argv[1]); site.addsitedir(sys.argv[2]); import frame; print(b'libcuda' in open('/proc/self/maps', 'rb').read())";
            return runProgram("python3", {"-B", "-c", code, earlierSite.path(), site.path()}).all().trimmed();
        };
        writeFile(site.filePath("frame/__init__.py"), {});
        writeFile(site.filePath("frame/core.so"), "abc");
        QCOMPARE(loads(), "False");
        writeFile(site.filePath("frame-1.dist-info/METADATA"), "1");
        QCOMPARE(loads(), "True");
        writeFile(site.filePath("frame/core.so"), "other build");
        QCOMPARE(loads(), "False");
        writeFile(site.filePath("frame/core.so"), "abc");
        writeFile(earlierSite.filePath("frame/__init__.py"), {});
        QCOMPARE(loads(), "False");
    }

    void theManualsAndTheCompletionKnowEveryWord()
    {
        const QString script =
            R"(. "$0"; COMP_CWORD=1; for word in "" -; do COMP_WORDS=(gpuready "$word"); _gpuready "$1"; echo "${COMPREPLY[@]}"; done)";
        const QStringList words =
            mustRun("bash", {"-c", script, TESTS_DIR "/../installer/linux/completion.bash", BIN_DIR "/gpuready"})
                .simplified()
                .split(u' ');
        QVERIFY(words.contains("fix-path") && words.contains("--allow-packages"));
        for (const char* manual : {TESTS_DIR "/../installer/linux/gpuready.1", TESTS_DIR "/../docs/command-line.md"}) {
            for (const QString& word : words)
                QVERIFY2(readFile(QString::fromUtf8(manual)).replace("\\-", "-").contains(word.toUtf8()),
                         qPrintable(word));
        }
    }

    void aCommandThatWeShowRunsAsShown()
    {
        const QStringList words{awkwardName() + "x", "a\nb", "numpy<2", "50%;!x", "it's", "<b>"};
        QCOMPARE(mustRun("bash", {"-c", "printf '%s|' " + commandText(words)}), words.join(u'|') + u'|');
    }

    void aBrokenOrOrphanedHookNeverStopsPython()
    {
        LinuxMachine machine;
        const QString prefix = machine.home() + "/env";
        const QString python = machine.addPython(prefix, {});
        machine.put(prefix + "/bad.so", "not a library");
        const QByteArray line = HookSettings{prefix, {{"colorsys", {"/gone.so", prefix + "/bad.so"}}}, true}.toLine();
        QByteArrayList lines{line, HookSettings{"/gone", {{"colorsys", {}}}, true}.toLine(),
                             QByteArray(line).replace("prefix\\\":", "\\\":"), QByteArray(line.size(), '\0')};
        for (qsizetype length = 1; length < line.size(); length += line.size() / 12)
            lines.append(line.left(length));
        for (const QByteArray& hook : std::as_const(lines)) {
            machine.put(machine.sitePackages(prefix, LinuxMachine::series()) + "/gpuready.pth", hook);
            QCOMPARE(runProgram(python, {"-c", "import colorsys; print(1)"}).output, "1\n");
        }
    }

    void survivesLoopsPipesAndAwkwardNames()
    {
        LinuxMachine machine("用户 'a' \"b\" $(touch pwned) `touch pwned` 50% <b>;");
        const QString python =
            machine.addEnvironment(machine.home() + "/env", LinuxMachine::series(), {"2.3.0", "10.1", "7.6.4"});
        const QString folder = machine.home() + "/Downloads/cuda\nnew line";
        machine.addCuda(folder, "10.1");
        machine.addCudnn(folder, "7.6.5", "10.1");
        for (const QString& name : QStringList{"cuda", "lib", "bin"})
            QVERIFY(QFile::link(folder, folder + u'/' + name));
        QVERIFY(QFile::link(folder + "/libcublas.so.9.0", folder + "/libcublas.so.9.0"));
        mustRun("mkfifo", {folder + "/libcudnn.so.8"});
        const QStringList before = machine.snapshot();

        const Ran fix = machine.gpuready({"fix", "--yes", "--offline", "--json", "--python", python});
        QVERIFY2(fix.json().value("repair").isObject(), qUtf8Printable(fix.errors));
        // The stand-in imports, but has nothing to compute with.
        QCOMPARE(errorCodesIn(fix.json()), QStringList{"no-gpu-visible"});
        QCOMPARE(runProgram(python, {"-B", "-c", "import tensorflow"}, machine.variables).all(), QString());
        QCOMPARE(machine.gpuready({"undo"}).exitCode, 0);
        QCOMPARE(differences(machine.snapshot(), before), QStringList());
        QVERIFY(!QFileInfo::exists("pwned") && !QFileInfo::exists("/pwned"));
    }

    void theHookHidesTheUsersPackagesFromItsOwnPythonOnly()
    {
        const QTemporaryDir folder;
        auto variables = QProcessEnvironment::systemEnvironment();
        variables.insert("PYTHONUSERBASE", folder.filePath("user"));
        variables.remove("PYTHONNOUSERSITE");
        const QString prefix = folder.filePath("环境");
        mustRun("python3", {"-m", "venv", "--without-pip", "--system-site-packages", prefix});
        const auto ask = [&](const QString& code) {
            return runProgram(prefix + "/bin/python", {"-B", "-c", "import site; " + code}, variables);
        };
        writeFile(ask("print(site.getusersitepackages())").output.trimmed() + "/leaked.py", {});
        const QString hook = ask("print(site.getsitepackages()[0])").output.trimmed() + "/gpuready.pth";

        writeFile(hook, HookSettings{folder.path(), {}, true}.toLine());
        QCOMPARE(ask("import leaked").all(), QString());
        writeFile(hook, HookSettings{prefix, {}, true}.toLine());
        VERIFY_CONTAINS(ask("import leaked").errors, "No module named 'leaked'");
    }
};

QTEST_GUILESS_MAIN(LinuxHostTest)
#include "tst_linux_host.moc"
