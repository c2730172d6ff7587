#include "support/fake_host.h"
#include "support/verify.h"
#include "support/wheels.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

struct Home : FakeHost {
    using FakeHost::FakeHost;

    QString at(const QString& relative) const { return join(home(), relative); }

    /// One that is on no list of conda's.
    QString addPlain(const QString& prefix, const QString& series = "3.11")
    {
        QString interpreter = addPython(prefix, series);
        disk.erase(at(".conda"));
        disk.erase(join(prefix, "conda-meta"));
        return interpreter;
    }

    void addVenv(const QString& prefix, const QString& base, const QByteArray& more = {})
    {
        put(join(prefix, "pyvenv.cfg"), "home = " + join(base, "..").toUtf8() + '\n' + more);
        disk.putFolder(sitePackages(prefix, "3.11"));
        if (isWindows()) {
            put(join(prefix, "Scripts/python.exe"), build({}));
        } else {
            disk.putFolder(join(prefix, "bin"));
            std::ignore = disk.makeLink(base, join(prefix, "bin/python"));
        }
    }

    /// Each as "folder kind manager program:name".
    QStringList found()
    {
        QStringList lines;
        for (const Program& one : survey().inventory.programs) {
            QStringList words{platform().fileName(one.prefix), nameOf(one.python.kind), nameOf(one.python.manager)};
            for (const PythonUser& user : one.users)
                words.append(nameOf(user.program) + u':' + platform().fileName(user.name));
            lines.append(words.join(u' ').simplified());
        }
        lines.sort();
        return lines;
    }
};

} // namespace

class PythonsTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryManagersEnvironments_data()
    {
        QTest::addColumn<bool>("onWindows");
        QTest::newRow("Windows") << true;
        QTest::newRow("Linux") << false;
    }

    void findsEveryManagersEnvironments()
    {
        QFETCH(bool, onWindows);
        Home host(onWindows ? Platform::Windows : Platform::Linux);
        const auto either = [&](const char* windows, const char* other) {
            return host.at(QString::fromUtf8(onWindows ? windows : other));
        };
        const QString base = host.addPlain(either("AppData/Roaming/uv/python/by-uv", ".local/share/uv/python/by-uv"));
        host.addPlain(either(".pyenv/pyenv-win/versions/by-pyenv", ".pyenv/versions/by-pyenv"));
        host.addVenv(
            either("AppData/Local/pypoetry/Cache/virtualenvs/by-poetry", ".cache/pypoetry/virtualenvs/by-poetry"), base,
            "virtualenv = 20.26\n");
        host.addVenv(either(".virtualenvs/by-pipenv", ".local/share/virtualenvs/by-pipenv"), base);
        host.put(either(".virtualenvs/by-pipenv/.project", ".local/share/virtualenvs/by-pipenv/.project"),
                 host.at("a/b/thesis").toUtf8());
        host.put(host.at("a/b/thesis/Pipfile"), {});
        host.addVenv(host.at("Desktop/作业/.venv"), base, "uv = 0.9.0\n");
        host.addVenv(host.at("Downloads/repo/.venv"), base);
        host.addPython(host.at("far/away/by-condarc"), "3.11");
        host.disk.erase(host.at(".conda"));
        host.put(host.at(".condarc"),
                 "channels:\r\n  - x\r\nenvs_dirs:\r\n  # mine\r\n  - \"~/far/away\"  # big\r\npkgs_dirs: [y]\r\n");

        QCOMPARE(host.found(),
                 QStringList({".venv venv uv project:作业", "by-condarc conda", "by-pipenv venv pipenv project:thesis",
                              "by-poetry venv poetry", "by-pyenv system pyenv", "by-uv system uv"}));
        QVERIFY(host.commands.isEmpty());
    }

    void readsSettingsInEverySpelling_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QString& file, const QByteArray& text) {
            QTest::newRow(name) << file << text;
        };
        const QString poetry = "AppData/Roaming/pypoetry/config.toml";
        row("block", ".condarc", "envs_dirs:\n- E:\\a\\b\\José's, mine\n");
        row("flow", ".condarc", "{channels: [x], envs_dirs: ['E:\\a\\b\\José''s, mine']}");
        row("escapes", ".condarc", "envs_dirs: [\n  \"E:\\\\a\\\\b\\\\Jos\\u00e9's, mine\" ]");
        row("table", poetry, "[other]\npath = 'x'\n[virtualenvs]\npath = \"E:/a/b/José's, mine\"");
        row("dotted", poetry, "virtualenvs.path = '''E:\\a\\b\\José's, mine'''");
    }

    void readsSettingsInEverySpelling()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        Home host;
        host.addPython("E:\\a\\b\\José's, mine\\far", "3.11");
        host.disk.erase(host.at(".conda"));
        QCOMPARE(host.found(), QStringList());
        host.put(host.at(file), text);
        VERIFY_CONTAINS(host.found().value(0), "far conda");
    }

    void findsProjectsWhereStudentsKeepThem()
    {
        Home host;
        const QString base = host.addPlain(R"(C:\Python311)");
        host.desktop = R"(E:\moved\there\Skrivbord)";
        const QStringList projects{host.at("OneDrive/Desktop/a"),
                                   host.at("OneDrive - 大学/桌面/b"),
                                   host.at("Desktop/ml/c"),
                                   R"(D:\d)",
                                   R"(D:\course\e)",
                                   host.join(host.desktop, "week1/f"),
                                   R"(D:\deep\down\我的 g)",
                                   host.at("far/down/below/h")};
        QStringList expected;
        for (const QString& project : projects) {
            host.addVenv(host.join(project, "venv"), base);
            expected.append("venv venv project:" + Platform().fileName(project));
        }
        host.addVenv(R"(D:\deep\down\unknown\venv)", base);
        host.addVenv(R"(C:\Users\classmate\venv)", base);
        host.put(host.at("AppData/Roaming/Code/User/workspaceStorage/0f1e/workspace.json"),
                 "\xef\xbb\xbf{\r\n  \"folder\": \"file:///d%3A/deep/down/%E6%88%91%E7%9A%84%20g\"\r\n}");
        host.put(host.at("AppData/Roaming/Code/User/workspaceStorage/2d3c/workspace.json"),
                 "{\"folder\": \"vscode-remote://wsl%2Bubuntu/home/x\"}");
        host.put(
            host.at("AppData/Roaming/JetBrains/PyCharm2025.2/options/recentProjects.xml"),
            R"(<application><component name="RecentProjectsManager"><option name="additionalInfo"><map><entry key="$USER_HOME$/far/down/below/h"><value/></entry></map></option></component></application>)");
        expected.sort();
        QCOMPARE(host.found(), expected);
    }

    void followsTheInstallManagersAliases()
    {
        Home host;
        const QString aliases = host.at("AppData/Local/Microsoft/WindowsApps");
        const QString alias = host.join(aliases, "python.exe");
        host.put(alias, {});
        host.appendToPath(Scope::User, aliases);
        const auto started = [&](const QString& path) {
            Task task;
            const auto survey = host.workspace().survey({.pythons = {path}}, task);
            return survey ? survey->inventory.programs[0].executable : survey.error().message;
        };
        VERIFY_CONTAINS(started(alias), "placeholder");
        host.registry
            [R"(Software\Classes\Local Settings\Software\Microsoft\Windows\CurrentVersion\AppModel\Repository\Packages\)"
             R"(PythonSoftwareFoundation.PythonManager_25.0.240.0_x64__3847v3x7pw1km\PackageRootFolder)"] = "x";
        VERIFY_CONTAINS(started(alias), "py install default");

        const QString older = host.addPlain(host.at("AppData/Local/Python/pythoncore-3.9-64"), "3.9");
        const QString newer = host.addPlain(host.at("AppData/Local/Python/pythoncore-3.13-64"), "3.13");
        QCOMPARE(started(alias), newer);
        QVERIFY(host.found().contains("pythoncore-3.13-64 system terminal:python"));
        host.put(host.at("AppData/Roaming/Python/PyManager.json"), R"({"default_tag": "3.9"})");
        QCOMPARE(started(alias), older);

        const QString shim = host.at("AppData/Local/Python/bin/python3.13.exe");
        host.put(shim, host.build({}));
        host.put(shim + ".__target__", newer.toUtf8());
        QCOMPARE(started(shim), newer);
    }

    void saysWhichProgramUsesWhich()
    {
        Home host;
        for (const QString& series : QStringList{"3.9", "3.12"}) {
            host.registry[R"(Software\Python\PythonCore\)" + series + R"(\InstallPath\ExecutablePath)"] =
                host.addPlain(R"(C:\p)" + series, series);
            host.appendToPath(Scope::User, R"(C:\p)" + series);
        }
        host.addPlain(host.at("x/y/ide"));
        host.put(host.at("AppData/Roaming/JetBrains/PyCharmCE2025.2/options/jdk.table.xml"),
                 "<application><component name='ProjectJdkTable'><jdk version='2'><name value='course' />"
                 "<type value='Python SDK' /><homePath value='$USER_HOME$/x/y/ide/python.exe' /></jdk>"
                 "<jdk><name value='server' /><type value='Python SDK' /><homePath value='ssh://host/usr/bin/python' />"
                 "</jdk></component></application>");
        host.addPlain(R"(D:\kernel)");
        host.put(host.at("AppData/Roaming/jupyter/kernels/dl/kernel.json"),
                 R"({"argv": ["D:\\kernel\\python.exe"], "display_name": "DL"})");
        host.put(host.at("AppData/Roaming/jupyter/kernels/torn/kernel.json"), "{");
        host.put(R"(C:\p3.9\share\jupyter\kernels\python3\kernel.json)",
                 R"({"argv": ["python", "-m"], "display_name": "own"})");

        QCOMPARE(host.found(), QStringList({"ide system pycharm:course", "kernel system jupyter:DL",
                                            "p3.12 system py:py", "p3.9 system terminal:python jupyter:own"}));
        host.put(host.at("AppData/Local/py.ini"), "[defaults]\r\npython=3.9\r\n");
        VERIFY_CONTAINS(host.found().last(), "py:py");
    }

    void takesStorePythonButNeverItsPlaceholder()
    {
        Home host;
        const QString alias = host.at("AppData/Local/Microsoft/WindowsApps/python.exe");
        host.put(alias, {});
        host.appendToPath(Scope::User, host.join(alias, ".."));
        QCOMPARE(host.found(), QStringList());
        Task task;
        VERIFY_CONTAINS(host.workspace().survey({.pythons = {alias}}, task).error().message, "placeholder");

        const QString name = "PythonSoftwareFoundation.Python.3.11_3.11.2544.0_x64__qbz5n2kfra8p0";
        host.addPlain(R"(C:\Program Files\WindowsApps\)" + name);
        host.registry
            [R"(Software\Classes\Local Settings\Software\Microsoft\Windows\CurrentVersion\AppModel\Repository\Packages\)" +
             name + R"(\PackageRootFolder)"] = R"(C:\Program Files\WindowsApps\)" + name;
        const QString ownAlias = host.join(alias, "../PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0/python.exe");
        host.addVenv(host.at("course/venv"), ownAlias);
        QCOMPARE(host.found(), QStringList({name + " store terminal:python", "venv venv project:course"}));
        const QList<Program> pythons = host.survey().inventory.programs;
        QCOMPARE(pythons[0].executable, ownAlias);
        QVERIFY(pythons[1].packaged);
    }

    void anEmbeddedPythonHasOnlyWhatItsPathFileGives()
    {
        Home host;
        const QString prefix = host.at("ComfyUI/python_embeded");
        host.addPlain(prefix);
        Wheels(host, host.sitePackages(prefix, "3.11")).addPyTorch("2.8.0");
        host.put(host.join(prefix, "python311._pth"), "python311.zip\r\n.\r\n#import site\r\n");
        const Program isolated = host.survey().inventory.programs.value(0);
        QCOMPARE(isolated.python.manager, Python::Manager::Embedded);
        QVERIFY(isolated.frameworks.isEmpty() && isolated.hook.path.isEmpty());
        host.put(host.join(prefix, "python311._pth"), "python311.zip\r\n.\r\nimport site\r\n");
        QCOMPARE(host.survey().inventory.programs.value(0).frameworks.size(), 1);
    }

    void theUsersPackagesComeFirstUnlessAVenvShutsThemOut()
    {
        Home host(Platform::Linux);
        const QString base = host.addPlain("/opt/python");
        Wheels(host, host.sitePackages("/opt/python", "3.11")).addPyTorch("2.1.0");
        Wheels(host, host.sitePackages(host.at(".local"), "3.11")).addPyTorch("2.2.0");
        host.addVenv("/open", base, "include-system-site-packages = true\n");
        host.addVenv("/shut", base);
        const auto torchOf = [&](const QString& python) {
            return host.survey({.pythons = {python}}).inventory.programs[0].frameworks.value(0).versionText;
        };
        QCOMPARE(torchOf(base), "2.2.0+cpu");
        QCOMPARE(torchOf("/open"), "2.2.0+cpu");
        QCOMPARE(torchOf("/shut"), QString());
        host.own["PYTHONNOUSERSITE"] = "1";
        QCOMPARE(torchOf("/open"), "2.1.0+cpu");
    }

    void followsActivationAndSaysWhoSkipsIt_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        const QString script = "etc/conda/activate.d/env_vars.sh";
        QTest::newRow("appended")
            << script
            << QString(
                   "export LD_LIBRARY_PATH=$LD_LIBRARY_PATH:$CONDA_PREFIX/lib/python3.10/site-packages/nvidia/dnn/lib/");
        QTest::newRow("guarded")
            << script
            << QString("D=${CONDA_PREFIX}/lib/python3.10/site-packages\n"
                       "  export LD_LIBRARY_PATH=\"$D/nvidia/dnn/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\" # x");
        QTest::newRow("TensorFlow's guide")
            << script
            << QString("P=$(dirname $(python -c \"import nvidia.dnn;print(nvidia.dnn.__file__)\"))\n"
                       "export LD_LIBRARY_PATH=$P/lib:$LD_LIBRARY_PATH");
        QTest::newRow("conda's own")
            << QString("conda-meta/state")
            << QString(
                   R"({"env_vars": {"LD_LIBRARY_PATH": "/usr/local/cuda-11.2/lib64:/env/lib/python3.10/site-packages/nvidia/dnn/lib"}})");
    }

    void followsActivationAndSaysWhoSkipsIt()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        Home host(Platform::Linux);
        host.addEnvironment("/env", "3.10", {"2.10.1", "11.2", "8.1.0"});
        host.addToolkit("11.2");
        host.addCudnn("/env/lib/python3.10/site-packages/nvidia/dnn/lib", "8.1.0", "11.2");
        host.put(host.at(".local/share/jupyter/kernels/tf/kernel.json"),
                 R"({"argv": ["/env/bin/python"], "display_name": "TF"})");
        QVERIFY(host.survey().diagnosis.hasErrors());

        host.put("/env/" + file, text.toUtf8());
        const Diagnosis diagnosis = host.survey().diagnosis;
        QVERIFY(!diagnosis.hasErrors());
        VERIFY_CONTAINS(diagnosis.findings.value(0).summary, "only while");
        VERIFY_CONTAINS(diagnosis.findings.value(0).evidence.join(u' '), "\"TF\" starts");
    }

    void doesNotCountOnAFormat1HookThatThisPythonCannotRun()
    {
        for (const QString& series : QStringList{"3.12", "3.13"}) {
            Home host(Platform::Linux);
            host.addPython("/env", series);
            host.put(host.sitePackages("/env", series) + "/gpuready.pth",
                     HookSettings{"/env", {{"tensorflow", {"/x"}}}}.toLine().replace("os.fsdecode(file.encode())",
                                                                                     "file.encode()"));
            QCOMPARE(host.survey().inventory.programs[0].hook.settings.files.isEmpty(), series == "3.13");
        }
    }

    void admitsAnActivationThatItCannotFollow()
    {
        Home host(Platform::Linux);
        host.addEnvironment("/env", "3.10", {"2.10.1", "11.2", "8.1.0"});
        host.addCudnn(host.addToolkit("11.2"), "8.1.0", "11.2");
        host.put("/env/etc/conda/activate.d/x.sh", "export LD_LIBRARY_PATH=$(find /opt -name lib)\n");
        QVERIFY(host.survey().diagnosis.has(Verdict::Unknown));
    }
};

QTEST_GUILESS_MAIN(PythonsTest)
#include "tst_pythons.moc"
