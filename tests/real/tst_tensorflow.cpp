#include "real/real_environment.h"
#include "support/loopback_server.h"
#include "support/verify.h"

#include <QDir>

using namespace gpuready::test;

/// The real GPU build of TensorFlow 2.6.2 with NVIDIA's real libraries. Only the driver is a stand-in.
class TensorFlowTest : public QObject {
    Q_OBJECT

    RealEnvironment m_real{"tensorflow-2.6.2"};
    QString m_python = m_real.python();

    QString gpusListed() const
    {
        return m_real.runPython("import tensorflow as tf; print(len(tf.config.list_physical_devices('GPU')))")
            .output.trimmed();
    }

private slots:
    void aWholeEnvironmentIsLeftAlone()
    {
        QCOMPARE(gpusListed(), "1");
        const QStringList before = m_real.snapshot();
        for (const QStringList& command : {QStringList{"scan"}, QStringList{"fix", "--yes", "--offline"}}) {
            const Ran ran = m_real.gpuready(command + QStringList{"--python", m_python, "--json"});
            VERIFY_EXIT(ran, 0);
            const QJsonObject json = ran.json();
            QCOMPARE(json["environments"][0]["frameworks"][0]["verdict"].toString(), "ready");
        }
        QCOMPARE(differences(m_real.snapshot(), before), QStringList());
    }

    void theTestComputationIsRightOnTheCpu()
    {
        const Ran ran = m_real.proveOnCpu("tensorflow", "tensorflow");
        VERIFY_EXIT(ran, 0);
    }

    void theRealCudnnPackageRepairsByDownloadAndThroughAKit()
    {
        const RealEnvironment real("tensorflow-2.6.2");
        const QString listing = "import tensorflow as tf; print(len(tf.config.list_physical_devices('GPU')))";
        QVERIFY(QDir(real.moveAway({"libcudnn*"})).removeRecursively());
        const LoopbackServer server(
            {{"linux-64/cudnn-8.9.7.29-hbc23b4c_3.conda", readFile(preparedFolder("GPUREADY_TEST_CUDNN_PACKAGE"))}});
        const QStringList common{"--yes", "--json", "--accept-licenses", "--python", real.python()};
        const QString kit = real.path("kit");

        for (const QStringList& from :
             {QStringList{"--mirror", server.url()}, QStringList{"--offline", "--source", kit}}) {
            QCOMPARE(real.runPython(listing).output.trimmed(), "0");
            const Ran fix = real.gpuready(QStringList{"fix"} + common + from);
            QVERIFY2(fix.json().value("proofs")[0]["gpu_listed"].toBool(), qUtf8Printable(fix.errors));
            QCOMPARE(real.runPython(listing).output.trimmed(), "1");
            if (!QFileInfo::exists(kit))
                QCOMPARE(real.gpuready(QStringList{"kit", kit, "--offline"} + common).exitCode, 0);
            QCOMPARE(real.gpuready({"undo"}).exitCode, 0);
            QCOMPARE(real.gpuready({"cache", "clear"}).exitCode, 0);
        }
        QCOMPARE(server.requests(), 1);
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
        const QString away = m_real.moveAway({"libcudnn*", "libcudart*"});
        QCOMPARE(gpusListed(), "0");
        const QStringList before = m_real.snapshot();

        const Ran scan = m_real.gpuready({"scan", "--json", "--python", m_python});
        VERIFY_EXIT(scan, 1);
        const QJsonObject found = scan.json();
        QCOMPARE(errorCodesIn(found), QStringList{"library-missing"});
        QCOMPARE(found["findings"][0]["library"].toString(), "libcudart.so.11.0");
        QCOMPARE(found["findings"][1]["library"].toString(), "libcudnn.so.8");

        // The stand-in driver cannot compute, and the proof must say so.
        const Ran fix = m_real.gpuready(
            QStringList{"fix", "--yes", "--offline", "--json", "--python", m_python, "--source", away} + options);
        VERIFY_EXIT(fix, 1);
        const QJsonObject result = fix.json();
        VERIFY_CONTAINS(errorCodesIn(result).join(u' '), QRegularExpression("^(gpu-call-failed|framework-crashed)$"));
        QCOMPARE(errorCodesIn(m_real.gpuready({"scan", "--json", "--python", m_python}).json()), errorCodesIn(result));
        QVERIFY2(result["proofs"][0]["gpu_listed"].toBool() && !result["proofs"][0]["computed"].toBool(),
                 qUtf8Printable(fix.errors));
        VERIFY_CONTAINS(result["proofs"][0]["loaded"]["libcudnn.so.8"].toString(), folder);

        QVERIFY(QDir().rename(away, away + " further"));
        QCOMPARE(gpusListed(), "1");
        QVERIFY(QDir().rename(away + " further", away));

        QCOMPARE(m_real.gpuready({"undo"}).exitCode, 0);
        QCOMPARE(differences(m_real.snapshot(), before), QStringList());
        QCOMPARE(gpusListed(), "0");
    }
};

QTEST_GUILESS_MAIN(TensorFlowTest)
#include "tst_tensorflow.moc"
