#include "support/index_user.h"
#include "support/verify.h"

#include <QJsonArray>
#include <QTest>

using namespace gpuready;
using namespace gpuready::test;

namespace {

QString tool(const QString& environment, const QString& name)
{
    return preparedFolder("GPUREADY_TEST_ENVS") + u'/' + environment + "/bin/" + name;
}

QString pythonOf(const QString& series)
{
    return tool("python-" + series, "python");
}

/// `installer` is "pip" or "uv". The pips are those that come with each Python: 20.1, 23.0 and a current one.
struct Student : IndexUser {
    QString series;
    bool hasUv;
    QString uv = tool("installers", "uv");

    Student(const QString& series, const QString& installer)
        : IndexUser(WheelIndex(Platform::Linux, series)), series(series), hasUv(installer == "uv")
    {
        if (!hasUv)
            return;
        QDir().mkpath(home() + "/.local/bin");
        QFile::link(uv, home() + "/.local/bin/uv");
        // gpuready has to hand this setting on to pip.
        QFile::remove(home() + "/.config/pip/pip.conf");
        put(home() + "/.config/uv/uv.toml",
            "[[index]]\nurl = '" + server.url().toUtf8() + "/simple'\ndefault = true\n");
    }

    Ran pip(const QString& interpreter, const QStringList& words) const
    {
        if (hasUv)
            return runProgram(uv, QStringList{"pip"} + words + QStringList{"--python", interpreter}, variables);
        return runProgram(interpreter, QStringList{"-m", "pip"} + words, variables);
    }

    Ran makeEnvironment(const QString& requirements) const
    {
        if (hasUv)
            mustRun(uv, {"venv", "--python", pythonOf(series), prefix}, variables);
        else
            mustRun(pythonOf(series), {"-m", "venv", prefix}, variables);
        return pip(python, QStringList{"install"} + cpuPages() + requirements.split(u' '));
    }
};

void addColumns()
{
    for (const char* name : {"card", "driver", "series", "installer", "asked", "expected"})
        QTest::addColumn<QString>(name);
}

void addRow(const QStringList& cells)
{
    QTestData& row = QTest::newRow(qPrintable(cells.first(5).join(u' ')));
    for (const QString& cell : cells)
        row << cell;
}

} // namespace

/// The real pip and uv carry out each plan from a loopback index. A row has the card's compute capability and the
/// driver's CUDA.
class WheelPlansTest : public QObject {
    Q_OBJECT

private slots:
    void swaps_data()
    {
        addColumns();
        addRow({"8.6", "12.6", "3.10", "pip", "torch==2.1.2 torchvision==0.16.2 torchaudio==2.1.2",
                "torch-2.1.2+cu121 torchaudio-2.1.2+cu121 torchvision-0.16.2+cu121"});
        addRow({"8.6", "11.4", "3.10", "uv", "torch==2.1.2 torchvision==0.16.2",
                "torch-2.1.2+cu118 torchvision-0.16.2+cu118"});
        addRow({"7.5", "12.2", "3.10", "pip", "torch==2.0.1", "torch-2.0.1+cu118"});
        addRow({"12.0", "12.8", "3.10", "uv", "torch==2.1.2 torchvision==0.16.2",
                "torch-2.7.1+cu128 torchvision-0.22.1+cu128"});
        addRow({"6.1", "13.0", "3.12", "pip", "torch==2.15.0 torchvision==0.29.2",
                "torch-2.14.1+cu126 torchvision-0.29.1+cu126"});
        addRow({"8.9", "13.2", "3.12", "uv", "torch==2.14.1 torchaudio==2.11.0",
                "torch-2.14.1+cu130 torchaudio-2.11.0+cu130"});
        addRow(
            {"6.1", "10.2", "3.7", "pip", "torch==1.2.0+cpu torchvision==0.4.0+cpu", "torch-1.2.0 torchvision-0.4.0"});
        addRow(
            {"8.6", "11.4", "3.7", "pip", "torch==1.7.1+cpu torchaudio==0.7.2", "torch-1.7.1+cu110 torchaudio-0.7.2"});
        addRow({"8.6", "12.6", "3.12", "pip", "tensorflow-cpu==2.19.1", "tensorflow-2.19.1"});
        addRow({"8.9", "13.0", "3.10", "uv", "tensorflow-cpu==2.21.0", "tensorflow-2.21.0"});
    }

    void swaps()
    {
        QFETCH(QString, card);
        QFETCH(QString, driver);
        QFETCH(QString, series);
        QFETCH(QString, installer);
        QFETCH(QString, asked);
        QFETCH(QString, expected);
        Student machine(series, installer);
        machine.useCard(card, driver);
        const Ran made = machine.makeEnvironment(asked);
        VERIFY_EXIT(made, 0);
        const QStringList before = machine.packages();

        const QJsonValue planned = machine.fix("--dry-run").json().value("plan")["packages"][0];
        QCOMPARE(planned["resolved"].toBool(), series != "3.7");
        QCOMPARE(differences(machine.packages(), before), QStringList());

        const Ran fix = machine.fix();
        QVERIFY2(machine.frameworks() == expected,
                 qUtf8Printable(machine.frameworks() + u'\n' + fix.errors.right(3000)));
        const Ran check = machine.pip(machine.python, {"check"});
        VERIFY_EXIT(check, 0);

        while (machine.frameworks() == expected)
            QCOMPARE(machine.gpuready({"undo"}).exitCode, 0);
        QCOMPARE(differences(machine.packages(), before), QStringList());
    }

    void setsUp_data()
    {
        addColumns();
        addRow({"12.0", "13.2", "3.12", "uv", "pytorch", "torch-2.15.0+cu132 torchvision-0.29.2+cu132"});
        addRow({"6.1", "12.6", "3.12", "pip", "pytorch",
                "torch-2.14.1+cu126 torchaudio-2.11.0+cu126 torchvision-0.29.1+cu126"});
        addRow({"8.6", "12.4", "3.12", "uv", "pytorch==2.6",
                "torch-2.6.0+cu124 torchaudio-2.6.0+cu124 torchvision-0.21.0+cu124"});
        addRow({"8.6", "12.6", "3.10", "uv", "pytorch==2.0.1",
                "torch-2.0.1+cu118 torchaudio-2.0.2+cu118 torchvision-0.15.2+cu118"});
        addRow({"7.5", "12.2", "3.10", "pip", "pytorch==1.13.1",
                "torch-1.13.1+cu117 torchaudio-0.13.1+cu117 torchvision-0.14.1+cu117"});
        addRow({"6.1", "12.2", "3.7", "pip", "pytorch==1.2", "torch-1.2.0 torchvision-0.4.0"});
        addRow({"8.6", "12.6", "3.12", "uv", "tensorflow", "tensorflow-2.21.0"});
        addRow({"8.6", "12.6", "3.10", "pip", "tensorflow==2.10", "tensorflow-2.10.1"});
        addRow({"6.1", "12.2", "3.7", "pip", "tensorflow==1.15", "tensorflow_gpu-1.15.5"});
    }

    void setsUp()
    {
        QFETCH(QString, card);
        QFETCH(QString, driver);
        QFETCH(QString, series);
        QFETCH(QString, installer);
        QFETCH(QString, asked);
        QFETCH(QString, expected);
        Student machine(series, installer);
        machine.useCard(card, driver);
        machine.variables.insert("PATH", QFileInfo(pythonOf(series)).path() + ":/usr/bin:/bin");
        // The system's Python may be of any version.
        const QString pin = machine.home() + "/environment.yml";
        machine.put(pin, "dependencies: [python=" + series.toUtf8() + ']');

        const Ran setup = machine.gpuready(QStringList{"setup", asked, "--requirements", pin, "--yes", "--json"} +
                                           machine.sourceOptions());
        const QDir environments(machine.dataFolder() + "/envs");
        machine.python = environments.filePath(environments.entryList({"*-*"}).value(0) + "/bin/python");
        QVERIFY2(machine.frameworks() == expected,
                 qUtf8Printable(machine.frameworks() + u'\n' + setup.all().right(3000)));
        const Ran check = machine.pip(machine.python, {"check"});
        VERIFY_EXIT(check, 0);
    }

    void uvSyncKeepsTheSwap()
    {
        Student machine("3.12", "uv");
        machine.useCard("8.6", "12.6");
        const QString project = machine.home() + "/course";
        machine.python = project + "/.venv/bin/python";
        const QByteArray written =
            "[project]\r\nname = 'course' # 作业\r\nversion = '1'\r\nrequires-python = '==3.12.*'\r\n"
            "dependencies = ['torch==2.6.0']\r\n[tool.uv]\r\nfind-links = ['" +
            machine.server.url().toUtf8() + "/whl/cpu/torch/']\r\n";
        machine.put(project + "/pyproject.toml", written);
        const QStringList sync{"sync", "--project", project, "--python", pythonOf("3.12")};
        mustRun(machine.uv, sync, machine.variables);
        QCOMPARE(machine.frameworks(), "torch-2.6.0+cpu");

        const Ran fix = machine.fix();
        QVERIFY2(readFile(project + "/pyproject.toml").startsWith(written + "\r\n[tool.uv.sources]"),
                 qUtf8Printable(fix.all()));
        mustRun(machine.uv, sync, machine.variables);
        QCOMPARE(machine.frameworks(), "torch-2.6.0+cu126");

        const Ran undo = machine.gpuready({"undo"});
        VERIFY_EXIT(undo, 0);
        QCOMPARE(readFile(project + "/pyproject.toml"), written);
        mustRun(machine.uv, sync, machine.variables);
        QCOMPARE(machine.frameworks(), "torch-2.6.0+cpu");
    }
};

QTEST_GUILESS_MAIN(WheelPlansTest)
#include "tst_wheel_plans.moc"
