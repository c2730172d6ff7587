#include "support/fake_host.h"
#include "support/founding_cases.h"
#include "support/loopback_server.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

/// TensorFlow 1.12 and CUDA 9.0, with no cuDNN.
struct NeedsCudnn : FakeHost {
    explicit NeedsCudnn(Platform platform = Platform::Windows) : FakeHost(platform) { addToolkit("9.0"); }
    QString interpreter = addEnvironment(join(home(), "env"), "3.6", {"1.12.0", "9.0", "7.2.1"});
    QByteArray zip = cudnnZip("7.6.5", "9.0");
};

struct BadSource {
    const char* name;
    const char* path;
    const char* cause;
    void (*make)(NeedsCudnn&);
};

QList<BadSource> badSources()
{
    return {
        {"absent", R"(E:\nowhere)", "does not exist", [](NeedsCudnn&) {}},
        {"unreadable", R"(E:\kit)", "cannot be read",
         [](NeedsCudnn& m) {
             m.disk.putFolder(R"(E:\kit)");
             m.disk.unreadableFolders = {R"(E:\kit)"};
         }},
        {"no libraries", R"(E:\kit)", "holds no CUDA", [](NeedsCudnn& m) { m.put(R"(E:\kit\notes.txt)", "x"); }},
        {"no DLL", R"(E:\kit)", "web page", [](NeedsCudnn& m) { m.put(R"(E:\kit\cudnn64_7.dll)", "<html>"); }},
        {"renamed", R"(E:\kit)", "really cudnn64_6.dll",
         [](NeedsCudnn& m) { m.put(R"(E:\kit\cudnn64_7.dll)", m.build({"cudnn64_6.dll"})); }},
        {"another major", R"(E:\kit)", "cudnn64_7.dll",
         [](NeedsCudnn& m) { m.addCudnn(R"(E:\kit)", "6.0.21", "8.0"); }},
        {"one file", R"(E:\cudnn64_7.dll)", "Give the folder",
         [](NeedsCudnn& m) { m.addCudnn("E:\\", "7.6.5", "9.0"); }},
        {"cut zip", R"(E:\a.zip)", "cut short",
         [](NeedsCudnn& m) { m.put(R"(E:\a.zip)", m.zip.left(m.zip.size() - 30)); }},
        {"cut tgz", R"(E:\a.tgz)", "cut short",
         [](NeedsCudnn& m) { m.put(R"(E:\a.tgz)", tgzOf(m.cudnnFiles("7.6.5", "9.0")).left(200)); }},
        {"login page", R"(E:\a.zip)", "not an archive",
         [](NeedsCudnn& m) { m.put(R"(E:\a.zip)", "<html>Log in</html>"); }},
        {"old version in a zip", R"(E:\a.zip)", "is cuDNN 7.0.5",
         [](NeedsCudnn& m) { m.put(R"(E:\a.zip)", m.cudnnZip("7.0.5", "9.0")); }},
    };
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void aBadSourceStopsEverything_data()
    {
        QTest::addColumn<int>("index");
        for (int i = 0; i < badSources().size(); ++i)
            QTest::newRow(badSources()[i].name) << i;
    }

    void aBadSourceStopsEverything()
    {
        QFETCH(int, index);
        const BadSource bad = badSources()[index];
        NeedsCudnn host;
        host.put(R"(F:\good.zip)", host.zip);
        bad.make(host);
        const auto before = host.snapshot();

        const auto outcome = host.fix({.sources = {R"(F:\good.zip)", QString::fromUtf8(bad.path)}, .offline = true});
        QVERIFY(!outcome);
        QCOMPARE(outcome.error().kind, Error::Kind::BadInput);
        VERIFY_CONTAINS(outcome.error().message, QString::fromUtf8(bad.path));
        VERIFY_CONTAINS(outcome.error().message, QString::fromUtf8(bad.cause));
        QVERIFY(host.snapshot() == before);
    }

    void unpackedFilesOutrankTheArchivesHeader()
    {
        NeedsCudnn host;
        Members files = host.cudnnFiles("7.6.5", "9.0");
        files["bin/cudnn64_7.dll"] = host.cudnnFiles("7.0.5", "9.0")["bin/cudnn64_7.dll"];
        host.put(R"(E:\a.zip)", zipOf(files));
        const auto before = host.snapshot();
        const auto outcome = host.fix({.sources = {R"(E:\a.zip)"}, .offline = true});
        QVERIFY(!outcome);
        VERIFY_CONTAINS(outcome.error().message, "is cuDNN 7.0.5");
        QVERIFY(host.snapshot() == before);
    }

    void aMembersPathCannotLeadOutside()
    {
        NeedsCudnn host;
        const QByteArray library = host.cudnnFiles("7.6.5", "9.0")["bin/cudnn64_7.dll"];
        host.put(R"(E:\a.zip)", zipOf({{"../../../../../../cudnn64_7.dll", library}, {"../../evil.dll", "x"}}));
        const auto before = host.snapshot();
        VERIFY_OK(host.fix({.sources = {R"(E:\a.zip)"}, .offline = true}));
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
        VERIFY_OK(host.undo());
        QVERIFY(host.snapshot() == before);
    }

    void followsTheLinksInALinuxArchive()
    {
        NeedsCudnn host(Platform::Linux);
        const QByteArray library = host.cudnnFiles("7.6.5", "9.0")["lib64/libcudnn.so.7"];
        host.put("/media/a.tgz", tgzOf({{"cuda/lib64/libcudnn.so.7.6.5", library}},
                                       {{"cuda/lib64/libcudnn.so", "libcudnn.so.7"},
                                        {"cuda/lib64/libcudnn.so.7", "libcudnn.so.7.6.5"}}));
        VERIFY_OK(host.fix({.sources = {"/media/a.tgz"}, .offline = true}));
        QCOMPARE(host.disk.bytesOf(libraryOf(host.survey(), host.interpreter, "libcudnn.so.7").module.path), library);
    }

    void takesALinuxLibraryThatHasLostItsLinks()
    {
        NeedsCudnn host(Platform::Linux);
        const QByteArray library = host.cudnnFiles("7.6.5", "9.0")["lib64/libcudnn.so.7"];
        host.put("/media/usb/libcudnn.so.7.6.5", library);
        VERIFY_OK(host.fix({.sources = {"/media/usb"}, .offline = true}));
        const QString loaded = libraryOf(host.survey(), host.interpreter, "libcudnn.so.7").module.path;
        QVERIFY(loaded.endsWith("/libcudnn.so.7"));
        QCOMPARE(host.disk.bytesOf(loaded), library);
    }

    void downloadsOnceAndThenUsesTheCache()
    {
        NeedsCudnn host;
        host.offerCudnn("7.6.5", "9.0", "v7/cudnn.zip", host.zip);
        const LoopbackServer server({{"v7/cudnn.zip", host.zip}});
        VERIFY_OK(host.fix({.mirror = server.url()}));
        VERIFY_OK(host.undo());
        QVERIFY(!host.plan()->needsNetwork());
        VERIFY_OK(host.fix());
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
        QCOMPARE(server.requests(), 1);
    }

    void aBadDownloadChangesNothing_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cause");
        QTest::newRow("wrong hash") << QString("hash") << QString("SHA-256");
        QTest::newRow("not there") << QString("absent") << QString("Not Found");
        QTest::newRow("dropped") << QString("drop") << QString("Cannot download");
        QTest::newRow("pinned, but cut") << QString("cut") << QString("cut short");
        QTest::newRow("full disk") << QString("space") << QString("free space");
    }

    void aBadDownloadChangesNothing()
    {
        QFETCH(QString, fault);
        QFETCH(QString, cause);
        NeedsCudnn host;
        const QByteArray pinned = fault == "cut" ? host.zip.left(300) : host.zip;
        host.offerCudnn("7.6.5", "9.0", "cudnn.zip", pinned);
        if (fault == "space")
            host.disk.freeBytes = 10;
        const LoopbackServer server({{fault == "absent" ? QString("other") : QString("cudnn.zip"),
                                      fault == "hash" ? QByteArray("<html>") : pinned}},
                                    fault == "drop" ? LoopbackServer::Behaviour::DropHalfway
                                                    : LoopbackServer::Behaviour::Whole);
        const auto before = host.snapshot();

        const auto outcome = host.fix({.mirror = server.url()});
        QVERIFY(!outcome);
        QCOMPARE(outcome.error().kind, Error::Kind::Failed);
        VERIFY_CONTAINS(outcome.error().message, cause);
        QVERIFY(host.snapshot() == before);
        QVERIFY(host.disk.nodes.keys().filter("cudnn.zip").isEmpty());
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "tst_sources.moc"
