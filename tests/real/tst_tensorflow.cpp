#include "support/programs.h"
#include "support/verify.h"

#include <QDir>
#include <QTemporaryDir>

using namespace gpuready::test;

/// The real GPU build of TensorFlow 2.6.2 with NVIDIA's real libraries. Only the driver is a stand-in.
class TensorFlowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder{preparedFolder("GPUREADY_TEST_SCRATCH") + "/real-XXXXXX"};
    QString m_prefix = m_folder.filePath("课程 env");
    QString m_python = m_prefix + "/bin/python";
    QString m_away = m_folder.filePath("moved away");
    QProcessEnvironment m_environment;

    Ran gpuready(const QStringList& arguments) const
    {
        return runProgram(BIN_DIR "/gpuready", arguments, m_environment);
    }

    /// As a new login would start it.
    int gpusListed() const
    {
        const QString code = "import tensorflow as tf; print(len(tf.config.list_physical_devices('GPU')))";
        return mustRun("sh", {"-c", R"(. "$HOME/.profile"; exec "$0" -B -c "$1")", m_python, code}, m_environment)
            .toInt();
    }

    QStringList snapshot() const
    {
        return describeTree(m_folder.path(), R"(/gpuready/(journal|cache)$|/\.keras$|/\.profile$)")
               << QString::fromUtf8(readFile(m_folder.filePath("home/.profile")));
    }

private slots:
    void initTestCase()
    {
        mustRun("cp", {"-al", preparedFolder("GPUREADY_TEST_ENVS") + "/tensorflow-2.6.2", m_prefix});
        writeFile(m_folder.filePath("home/.profile"), "# mine\n");
        QVERIFY(QDir().mkpath(m_folder.filePath("home/.local/share/gpuready")) &&
                QDir().mkpath(m_folder.filePath("home/.config")));
        m_environment.insert("HOME", m_folder.filePath("home"));
        m_environment.insert("PATH", "/usr/bin:/bin");
        m_environment.insert("LANG", "C.UTF-8");
        m_environment.insert("LD_LIBRARY_PATH", DRIVER_DIR "/cuda");
    }

    void aWholeEnvironmentIsLeftAlone()
    {
        QCOMPARE(gpusListed(), 1);
        const QStringList before = snapshot();
        for (const QStringList& command : {QStringList{"scan"}, QStringList{"fix", "--yes", "--offline"}}) {
            const Ran ran = gpuready(command + QStringList{"--python", m_python, "--json"});
            VERIFY_EXIT(ran, 0);
            const QJsonObject json = ran.json();
            QCOMPARE(json["environments"][0]["frameworks"][0]["verdict"].toString(), "ready");
        }
        QCOMPARE(differences(snapshot(), before), QStringList());
    }

    void theTestComputationIsRightOnTheCpu()
    {
        const QString code =
            "import runpy, sys, tensorflow; runpy.run_path(sys.argv[1])['tensorflow_compute'](tensorflow, '/cpu:0')";
        QProcessEnvironment withoutDriver = m_environment;
        withoutDriver.remove("LD_LIBRARY_PATH");
        const Ran ran =
            runProgram(m_python, {"-B", "-c", code, TESTS_DIR "/../resources/python/verify.py"}, withoutDriver);
        VERIFY_EXIT(ran, 0);
    }

    void repairsAndUndoes_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("folder");
        QTest::newRow("hook") << QStringList() << QString("/gpuready/cuda/environments/");
        QTest::newRow("per-user folder") << QStringList{"--target", "user"} << QString("/gpuready/cuda/v11.0/lib/");
    }

    void repairsAndUndoes()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, folder);
        QDir().mkpath(m_away);
        const QDir libraries(m_prefix + "/lib");
        for (const QString& name : libraries.entryList({"libcudnn*", "libcudart*"}, QDir::Files | QDir::System))
            mustRun("mv", {libraries.filePath(name), m_away});
        QCOMPARE(gpusListed(), 0);
        const QStringList before = snapshot();

        const Ran scan = gpuready({"scan", "--json", "--python", m_python});
        VERIFY_EXIT(scan, 1);
        const QJsonObject found = scan.json();
        QCOMPARE(errorCodesIn(found), QStringList{"library-missing"});
        QCOMPARE(found["findings"][0]["library"].toString(), "libcudart.so.11.0");
        QCOMPARE(found["findings"][1]["library"].toString(), "libcudnn.so.8");

        // The stand-in driver cannot compute, and the proof must say so.
        const Ran fix = gpuready(
            QStringList{"fix", "--yes", "--offline", "--json", "--python", m_python, "--source", m_away} + options);
        VERIFY_EXIT(fix, 1);
        const QJsonObject result = fix.json();
        QCOMPARE(errorCodesIn(result), QStringList());
        QVERIFY2(result["proofs"][0]["gpu_listed"].toBool() && !result["proofs"][0]["computed"].toBool(),
                 qUtf8Printable(fix.errors));
        VERIFY_CONTAINS(result["proofs"][0]["loaded"]["libcudnn.so.8"].toString(), folder);

        QVERIFY(QDir().rename(m_away, m_away + " further"));
        QCOMPARE(gpusListed(), 1);
        QVERIFY(QDir().rename(m_away + " further", m_away));

        QCOMPARE(gpuready({"undo"}).exitCode, 0);
        QCOMPARE(differences(snapshot(), before), QStringList());
        QCOMPARE(gpusListed(), 0);
    }
};

QTEST_GUILESS_MAIN(TensorFlowTest)
#include "tst_tensorflow.moc"
