#include "explainer/form_matcher.h"
#include "explainer/message_catalog.h"
#include "support/fake_host.h"
#include "workflow/explain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

using namespace gpuready;
using namespace gpuready::test;

namespace {

struct Case {
    QString text;
    /// The start of what answerTo() gives.
    QString answer;
};

QList<Case> cases()
{
    return {
        {"W tensorflow/dso_loader.cc] Could not load dynamic library 'cufft64_10.dll'\nCould not load dynamic library 'cudart64_102.dll'; dlerror: cudart64_102.dll not found",
         "library-missing cudart64_102.dll cuda=10.2 tensorflow"},
        {"Could not load dynamic library 'cudart64_110.dll'\nCould not load dynamic library 'nvcuda.dll'",
         "driver-missing nvcuda.dll"},
        {"import failed\nlibcusolver.so.10: cannot open shared object file",
         "library-missing libcusolver.so.10 cuda=10.1-11.0"},
        {"Unable to load any of {libcudnn_ops.so.9.3.0, libcudnn_ops.so.9}",
         "library-missing libcudnn_ops.so.9 cudnn=9"},
        {"RuntimeError: Library libcublas.so.11 is not found or cannot be loaded",
         "library-missing libcublas.so.11 cuda=11.x ctranslate2"},
        {"The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly.",
         "library-missing cudnn64_8.dll cudnn=8 paddle"},
        {"ImportError: libGL.so.1: cannot open shared object file", "unrelated libGL.so.1"},
        {"Loaded runtime CuDNN library: 5110 (compatibility version 5100) but source was compiled with 7004",
         "cudnn-version-mismatch cudnn_loaded=5.1.10 cudnn_needed=7.0.4"},
        {"[WinError 193] 오류. Error loading \"D:\\e\\torch\\lib\\shm.dll\" or one of its dependencies.",
         "wrong-architecture shm.dll pytorch"},
        {"[WinError 1455] Error loading \"D:\\e\\torch\\lib\\cublasLt64_12.dll\" or one of its dependencies.",
         "out-of-memory cublasLt64_12.dll cuda=12.x"},
        {"DLL load failed while importing cupy._core: 找不到指定的模块。", "native-load-failed cupy"},
        {"X with CUDA capability sm_120 is not compatible with the current PyTorch installation.\nThe current PyTorch install supports CUDA capabilities sm_50 sm_90.",
         "gpu-too-new compute_capability=12.0"},
        {"X with CUDA capability sm_52 is not compatible with the current PyTorch installation.\nThe current PyTorch install supports CUDA capabilities sm_75 sm_90.",
         "gpu-too-old compute_capability=5.2 compute_capability_min=7.5"},
        {"The NVIDIA driver on your system is too old (found version 10020).", "driver-too-old driver_max_cuda=10.2"},
        {"jax._src: Outdated cuBLAS installation found.\nbut a CUDA-enabled jaxlib is not installed",
         "library-version-mismatch jax"},
        {"Specified provider 'CUDAExecutionProvider' is not in available provider names.",
         "cpu-only-build onnxruntime"},
        {"Loaded cuDNN version 8907\n2026-01-01 Couldn't invoke ptxas", "toolkit-tool-missing cudnn_loaded=8.9.7"},
        {"Loaded cuDNN version 90300\n2026-01-01 Couldn't invoke ptxas", "toolkit-tool-missing cudnn_loaded=9.3.0"},
        {"compiled using NumPy 1.x cannot be run in NumPy 2.2.6 as",
         "numpy-abi-mismatch numpy_loaded=2.2.6 numpy_needed=1.x"},
        {"undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12",
         "library-wrong-contents libnvJitLink.so.12 cuda=12.x nvjitlink_min=12.4"},
        {"X with CUDA capability sm_61 is not compatible with the current PyTorch\nwith a following CUDA configurations: 12.6 12.8",
         "gpu-too-old compute_capability=6.1 cuda_suggested=12.6"},
        {"ERROR: No matching distribution found for torch==1.4.0", "python-unsupported"},
        {"ERROR: No matching distribution found for requets", "unrelated"},
        {"Couldn't invoke ptxas\nOOM when allocating tensor with shape[9]", "out-of-memory"},
        {"RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED", "gpu-call-failed"},
        {"oneDNN custom operations are on.\nNameError: name 'x' is not defined", "unrelated"},
        {"oneDNN custom operations are on.", "harmless"},
        {"Good morning", "unconfirmed"}};
}

QString answerTo(const QByteArray& bytes)
{
    FakeHost host;
    const auto findings = explainLog(host, bytes, "log");
    if (!findings)
        return findings.error().message;
    const Finding& first = findings->first();
    QStringList words{nameOf(first.code), first.library};
    for (auto it = first.implies.begin(); it != first.implies.end(); ++it)
        words.append(it.key() + u'=' + it.value());
    return (words << first.framework).join(u' ').simplified();
}

QMap<QString, QByteArray> asPeopleBringIt(const QString& text)
{
    const auto changed = [&](const QString& pattern, const QString& with) {
        return QString(text).replace(QRegularExpression(pattern), with).toUtf8();
    };
    const QJsonObject error{{"output_type", "error"},
                            {"traceback", QJsonArray::fromStringList(text.split(u'\n')) += QString("\x1b[0m")}};
    const QJsonObject cell{{"source", "raise ValueError('CUDA out of memory')"}, {"outputs", QJsonArray{error}}};
    return {{"UTF-16", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(text)},

            {"CRLF", changed("\n", "\r\n")},
            {"colours", changed("(\\S+) ", "\x1b[0;31m\\1\x1b[m ")},
            {"wrapped", changed("(.{13})", "\\1\r\n")},
            {"joined", changed("\n", " ")},
            {"curly quotes", changed("['\"]", "’")},
            {"quoted", changed("(?m)^", "> ")},
            {"fenced", "```python\n" + text.toUtf8() + "\n```"},
            {"notebook", QJsonDocument(QJsonObject{{"cells", QJsonArray{cell}}}).toJson()},
            {"part of a notebook", QJsonDocument(error).toJson().mid(1)}};
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCauseHoweverTheTextArrives()
    {
        for (const Case& one : cases()) {
            const QString clean = answerTo(one.text.toUtf8());
            QVERIFY2(clean.startsWith(one.answer), qUtf8Printable(one.text + " gave: " + clean));
            const QMap<QString, QByteArray> forms = asPeopleBringIt(one.text);
            for (auto it = forms.begin(); it != forms.end(); ++it)
                QVERIFY2(answerTo(it.value()) == clean,
                         qUtf8Printable(it.key() + ": " + one.text + " gave: " + answerTo(it.value())));
        }
    }

    void aLogInACodePageGetsTheCauseThatItsAsciiShows()
    {
        FakeHost host;
        const QByteArray gbk = QByteArray::fromHex("d5d2b2bbb5bdd6b8b6a8b5c4b3ccd0f2a1a3");
        const auto findings = *explainLog(host, gbk + "\nCould not load dynamic library 'cudnn64_8.dll'", {});
        QCOMPARE(findings.first().library, "cudnn64_8.dll");
        VERIFY_CONTAINS(findings.last().summary, "characters were lost");
        const QByteArray traceback =
            "File \"C:\\José\\lib\\site-packages\\a.py\"\nTorch not compiled with CUDA enabled";
        QCOMPARE(explainLog(host, traceback, {})->size(), 1);
        QCOMPARE(explainLog(host, traceback, {})->first().python, "C:\\José");
        VERIFY_CONTAINS(answerTo(QStringEncoder(QStringConverter::Utf16LE).encode(u"Torch not compiled")),
                        "byte-order mark");
        QCOMPARE(answerTo("ImportError: DLL load failed: " + gbk), "native-load-failed");
        QCOMPARE(answerTo("ImportError: DLL load failed: La proc\351dure sp\351cifi\351e est introuvable."),
                 "library-wrong-contents");
    }

    void knowsWindowsSentencesInOtherLanguages()
    {
        for (const char* sentence : {"找不到指定的程序。", "指定されたプロシージャが見つかりません。",
                                     "지정된 프로시저를 찾을 수 없습니다.", "Не найдена указанная процедура."})
            QCOMPARE(answerTo(QByteArray("ImportError: DLL load failed: ") + sentence), "library-wrong-contents");
        for (const char* sentence : {"%1 ist keine zulässige Win32-Anwendung.", "%1 no es una aplicación Win32 válida.",
                                     "%1 não é um aplicativo Win32 válido."})
            QCOMPARE(answerTo(QByteArray("DLL load failed while importing _C: ") + sentence), "wrong-architecture");
    }

    void findsTheDecisiveLineAmongHarmlessOnes()
    {
        QByteArray noise;
        for (int line = 0; line < 3000; ++line)
            noise += "10:00:" + QByteArray::number(line) +
                     " W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'\n";
        const QByteArray decisive = "Could not load dynamic library 'libcudnn.so.8'";
        FakeHost host;
        const Finding finding = explainLog(host, noise + decisive + '\n' + noise, {})->first();
        QCOMPARE(finding.library, "libcudnn.so.8");
        QCOMPARE(finding.evidence, QStringList{QString::fromUtf8(decisive)});
        QVERIFY(answerTo(noise).startsWith("harmless"));
        QVERIFY(answerTo(noise + "RuntimeError: the flux is wrong").startsWith("unconfirmed"));
    }

    void findsThePythonOfATraceback()
    {
        FakeHost host;
        const QString python = host.addPython(R"(C:\my envs\课程)", "3.10");
        const auto pythonIn = [&](const QString& line) {
            return explainLog(host, line.toUtf8() + "\nAssertionError: Torch not compiled with CUDA enabled", {})
                ->first()
                .python;
        };
        QCOMPARE(pythonIn("  File \"C:\\my en\r\nvs\\课程\\lib\\site-packages\\torch\\cuda\\__init__.py\", line 9"),
                 python);
        QCOMPARE(pythonIn("a\n/opt/conda/envs/x/lib/python3.9/site-packages/torch/a.py:5: UserWarning:"),
                 "/opt/conda/envs/x");
        QCOMPARE(pythonIn("File \"/usr/local/lib/python3.10/dist-packages/torch/a.py\""), "/usr/bin/python3.10");
        QCOMPARE(pythonIn("File \"/home/a/.local/lib/python3.10/site-packages/torch/a.py\""), "");
    }

    void refusesWhatIsNoLog()
    {
        VERIFY_CONTAINS(answerTo({}), "is empty");
        VERIFY_CONTAINS(answerTo("\xef\xbb\xbf \r\n"), "is empty");
        VERIFY_CONTAINS(answerTo(peFile({"a.dll"})), "is not text");
        VERIFY_CONTAINS(answerTo(zipOf({{"log.txt", "x"}})), "is not text");
        VERIFY_CONTAINS(answerTo(QByteArray(maxLogBytes + 1, 'a')), "larger than 64 MB");
    }

    void everyFormCanBeFound()
    {
        const MessageCatalog& catalog = MessageCatalog::builtIn();
        for (qsizetype i = 0; i < catalog.forms.size(); ++i) {
            QString sample = catalog.forms[i];
            sample.replace(QRegularExpression(R"(<([^<>|]*)\|[^<>]*>)"), "\\1")
                .replace(QRegularExpression(R"(\{(library|file)\})"), "a.dll");
            sample.replace("{cuda_suggested}", "12.6").replace("{nvjitlink_min}", "12_1");
            sample.replace("{slash}", "/").replace(QRegularExpression(R"(\{\w+\})"), "12");
            QVERIFY2(!matchForms({catalog.forms[i]}, SquashedText(sample)).isEmpty(), qUtf8Printable(catalog.forms[i]));
            QCOMPARE(catalog.kinds[i].code.has_value(), catalog.kinds[i].rank != MessageKind::Rank::Fact);
        }
    }
};

QTEST_GUILESS_MAIN(ExplainTest)
#include "tst_explain.moc"
