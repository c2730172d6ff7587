#include "catalog/library_name.h"
#include "real/real_environment.h"
#include "support/verify.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace gpuready;
using namespace gpuready::test;

namespace {

/// One row's environment, activated, on a card that today's builds run on.
struct Student : RealEnvironment {
    QString framework;

    Student(const QString& environment, QString name) : RealEnvironment(environment), framework(std::move(name))
    {
        setVariable("STANDIN_CURRENT", "1");
        // It asks for cuDNN only once the runtime has named a card.
        if (framework == "onnxruntime")
            setVariable("LD_PRELOAD", DRIVER_DIR "/runtime/libruntime.so");
    }

    Ran scan() const { return gpuready({"scan", "--json", "--python", python()}); }

    Ran use() const
    {
        QMap<QString, QString> variables{{"CONDA_PREFIX", prefix()}};

        // NVRTC would call into the driver, and needs none.
        if (framework == "cupy")
            variables["LD_LIBRARY_PATH"] = QString();
        return runScript({TESTS_DIR "/real/use_framework.py", framework}, variables);
    }

    QStringList mappedFiles() const
    {
        return QJsonDocument::fromJson(use().output.trimmed().section(u'\n', -1).toUtf8()).toVariant().toStringList();
    }

    /// NVIDIA's libraries, also those that gpuready knows no name for.
    QStringList libraries() const
    {
        const QRegularExpression name(R"(^lib(cu(?!rl|ps)|nv|nccl)[\w-]*\.so\.\d+(\.\d)?$)");
        QStringList stems;
        for (const QString& file : QDir(prefix() + "/lib").entryList().filter(name))
            stems.append(file.section(u'.', 0, 0));
        stems.removeDuplicates();
        return stems;
    }
};

QStringList librariesOfErrors(const QJsonObject& scan)
{
    QStringList names;
    for (const QJsonValue finding : scan["findings"].toArray()) {
        if (finding["severity"].toString() == "error")
            names.append(finding["library"].toString());
    }
    return names;
}

} // namespace

/// conda-forge's GPU builds with NVIDIA's real libraries. Only the driver is a stand-in.
class RealFrameworksTest : public QObject {
    Q_OBJECT

    static void addRows()
    {
        QTest::addColumn<QString>("framework");
        QTest::addColumn<QString>("module");
        QTest::addColumn<QString>("library");
        const auto row = [](const char* environment, const QStringList& values) {
            QTest::newRow(environment) << values[0] << values[1] << values[2];
        };
        row("tensorflow-newest", {"tensorflow", "tensorflow", "libcusparse"});
        row("pytorch-newest", {"pytorch", "torch", "libcublas"});
        row("onnxruntime-newest", {"onnxruntime", "onnxruntime", "libcudnn"});
        row("onnxruntime-1.22.0", {"onnxruntime", "onnxruntime", "libcudart"});
        row("jax-newest", {"jax", "jax", "libcufft"});
        row("cupy-newest", {"cupy", "cupy", "libnvrtc"});
        row("cupy-13.6.0", {"cupy", "cupy", "libnvrtc"});
    }

    static Student student()
    {
        QFETCH(QString, framework);
        return {QString::fromUtf8(QTest::currentDataTag()), framework};
    }

private slots:
    void scansWholeWithoutAFalseAlarm_data() { addRows(); }

    void scansWholeWithoutAFalseAlarm()
    {
        QFETCH(QString, module);
        const Student real = student();
        const Ran proof = real.proveOnCpu(real.framework, module);
        VERIFY_EXIT(proof, 0);
        const Ran used = real.use();
        VERIFY_EXIT(used, 0);

        const Ran whole = real.scan();
        VERIFY_EXIT(whole, 0);
        const QJsonObject json = whole.json();
        // conda-forge's TensorFlow for CUDA 11 comes without ptxas, and with a libdevice where it never looks.
        for (const QJsonValue finding : json["findings"].toArray()) {
            const QStringList searched = finding["evidence"][0].toString().split("\n    ").mid(1);
            QCOMPARE(QString(real.framework + u' ' + finding["code"].toString()), "tensorflow toolkit-tool-missing");
            QVERIFY(!searched.isEmpty());
            QVERIFY(!QFileInfo::exists(real.prefix() + "/nvvm") && !QFileInfo::exists(real.prefix() + "/bin/ptxas"));
        }
        const QJsonValue framework = json["environments"][0]["frameworks"][0];
        QCOMPARE(framework["verdict"].toString(),
                 json["findings"].toArray().isEmpty() ? QString("ready") : QString("unknown"));

        const QStringList mapped = real.mappedFiles();
        int compared = 0;
        for (const QJsonValue predicted : framework["libraries"].toArray()) {
            for (const QString& path : mapped.filter(u'/' + predicted["name"].toString())) {
                QCOMPARE(path, QFileInfo(predicted["path"].toString()).canonicalFilePath());
                ++compared;
            }
        }
        QVERIFY(compared >= 3);
    }

    void agreesWithItsLoaderOnEveryLibrary_data() { addRows(); }

    void agreesWithItsLoaderOnEveryLibrary()
    {
        const Student real = student();
        QStringList disagreements;
        QStringList needed;
        for (const QString& stem : real.libraries()) {
            const QStringList hidden = real.hide(stem + ".so*");
            const bool loaderMinds = real.use().exitCode != 0;
            const QStringList named = librariesOfErrors(real.scan().json());
            RealEnvironment::restore(hidden);

            // cuDNN 9 asks for these only once it has a card.
            const bool isBeyondTheJudge = stem.startsWith("libcudnn_engines") || stem == "libcudnn_heuristic";
            const bool matters = loaderMinds || isBeyondTheJudge;
            if (loaderMinds)
                needed.append(stem);
            if (matters ? named.filter(stem + ".so").isEmpty() : !named.isEmpty())
                disagreements.append(
                    QString("%1 (matters: %2; errors: %3)").arg(stem).arg(matters).arg(named.join(u' ')));
        }
        qInfo("%lld libraries, of which it needs: %s", qint64(real.libraries().size()), qPrintable(needed.join(u' ')));
        QVERIFY2(disagreements.isEmpty(), qPrintable(disagreements.join(u'\n')));
        QVERIFY(needed.size() >= 3);
    }

    void repairsAndUndoes_data() { addRows(); }

    void repairsAndUndoes()
    {
        QFETCH(QString, library);
        const Student real = student();
        const QString away = real.moveAway({library + u'*'});
        QVERIFY(real.use().exitCode != 0);
        const QStringList before = real.snapshot();
        const QJsonObject broken = real.scan().json();
        QCOMPARE(errorCodesIn(broken), QStringList{"library-missing"});
        const QString name = librariesOfErrors(broken).filter(library + ".so").value(0);
        QVERIFY(!name.isEmpty());

        // The stand-in driver cannot compute, and the proof must say so.
        const Ran fix =
            real.gpuready({"fix", "--yes", "--offline", "--json", "--python", real.python(), "--source", away});
        VERIFY_EXIT(fix, 1);
        const QJsonValue proof = fix.json().value("proofs")[0];
        QVERIFY2(proof["imported"].toBool() && !proof["computed"].toBool(), qUtf8Printable(fix.errors));
        QVERIFY2(!proof["error"].toString().contains(QRegularExpression("^(Module|Import|Attribute|Name|Type)")),
                 qUtf8Printable(fix.errors));
        VERIFY_CONTAINS(proof["loaded"][name].toString(), "/gpuready/cuda/");
        VERIFY_CONTAINS(errorCodesIn(real.scan().json()).join(u' '),
                        QRegularExpression("^(no-gpu-visible|gpu-call-failed|framework-crashed)$"));

        QVERIFY(QDir().rename(away, away + " further"));
        VERIFY_CONTAINS(real.mappedFiles().filter(name).value(0), "/gpuready/cuda/");
        QVERIFY(QDir().rename(away + " further", away));

        QCOMPARE(real.gpuready({"undo"}).exitCode, 0);
        QCOMPARE(differences(real.snapshot(), before), QStringList());
    }
};

QTEST_GUILESS_MAIN(RealFrameworksTest)
#include "tst_real_frameworks.moc"
