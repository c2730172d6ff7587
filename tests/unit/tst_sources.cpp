#include "support/fake_host.h"

using namespace gpuready;
using namespace gpuready::test;

namespace {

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
         [](NeedsCudnn& m) { m.put(R"(E:\a.tgz)", tarOf(m.cudnnFiles("7.6.5", "9.0")).left(200)); }},
        {"login page", R"(E:\a.zip)", "not an archive",
         [](NeedsCudnn& m) { m.put(R"(E:\a.zip)", "<html>Log in</html>"); }},
        {"member above its folder", R"(E:\a.zip)", "points outside",
         [](NeedsCudnn& m) {
             m.put(R"(E:\a.zip)", zipOf({{"../../cudnn64_7.dll", "x"}}));
         }},
        {"member with a drive", R"(E:\a.zip)", "points outside",
         [](NeedsCudnn& m) {
             m.put(R"(E:\a.zip)", zipOf({{"C:/Windows/cudnn64_7.dll", "x"}}));
         }},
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

    void readsEveryKindOfArchive()
    {
        const Members files = NeedsCudnn().cudnnFiles("7.6.5", "9.0");
        Members moved;
        for (auto it = files.begin(); it != files.end(); ++it)
            moved["some/new/layout/" + it.key()] = it.value();
        const Members archives{
            {"a.whl", wheelOf("nvidia_cudnn", "7.6.5", moved)},
            {"a.tar.gz", tarOf(moved)},
            {"a.tar.xz", tarOf(files, {}, Compression::Xz)},
            {"a.tar.bz2", tarOf(files, {}, Compression::Bzip2)},
            {"a.conda", zipOf({{"metadata.json", "{}"}, {"pkg-a.tar.zst", tarOf(files, {}, Compression::Zstd)}})},
            {"a.7z", sevenZipOf(files)},
            {"installer.exe", peFile({"setup.exe"}) + "7z\xbc\xaf\x27\x1c" + QByteArray(99, 'x') + sevenZipOf(moved)}};
        for (auto it = archives.begin(); it != archives.end(); ++it) {
            NeedsCudnn host;
            host.put("E:\\" + it.key(), it.value());
            VERIFY_OK(host.fix({.sources = {"E:\\" + it.key()}, .offline = true}));
            QCOMPARE(host.disk.bytesOf(libraryOf(host.survey(), host.interpreter, "cudnn64_7.dll").module.path),
                     files["bin/cudnn64_7.dll"]);
        }
    }

    void readsAZipWithChineseFolderNames_data()
    {
        QTest::addColumn<QByteArray>("folder");
        QTest::addColumn<bool>("saysUtf8");
        QTest::newRow("UTF-8") << QByteArray("显卡") << true;
        QTest::newRow("UTF-8 without the flag") << QByteArray("显卡") << false;
        QTest::newRow("GBK") << QByteArray("\xcf\xd4\xbf\xa8\xbf\xe2") << false;
    }

    void readsAZipWithChineseFolderNames()
    {
        QFETCH(QByteArray, folder);
        QFETCH(bool, saysUtf8);
        NeedsCudnn host;
        host.passesProofs = true;
        const Members files = host.cudnnFiles("7.6.5", "9.0");
        Members members;
        for (auto it = files.begin(); it != files.end(); ++it)
            members["FOLDER/" + it.key()] = it.value();
        // libarchive's writer would convert the names, so they are put in afterwards. Both have six bytes.
        QByteArray zip = zipOf(members).replace("FOLDER", folder);
        for (const auto& [header, flags] : {std::pair{"PK\x03\x04", 7}, {"PK\x01\x02", 9}}) {
            for (qsizetype at = zip.indexOf(header); at >= 0 && saysUtf8; at = zip.indexOf(header, at + 1))
                zip[at + flags] = 8;
        }
        host.put(R"(E:\a.zip)", zip);
        VERIFY_OK(host.fix({.sources = {R"(E:\a.zip)"}, .offline = true}));
        QCOMPARE(errorCodes(host.survey().diagnosis), QStringList());
    }

    void neverTakesPartOfACudnn()
    {
        FakeHost host;
        host.addToolkit("11.2");
        host.addEnvironment(R"(C:\env)", "3.9", {"2.6.0", "11.2", "8.1.0"});
        Members files = host.cudnnFiles("8.1.0", "11.2");
        files.remove("bin/cudnn_cnn_infer64_8.dll");
        host.put(R"(E:\a.zip)", zipOf(files));
        VERIFY_CONTAINS(host.fix({.sources = {R"(E:\a.zip)"}, .offline = true}).error().message, "no whole set");
    }

    void followsTheLinksInALinuxArchive()
    {
        NeedsCudnn host(Platform::Linux);
        const QByteArray library = host.cudnnFiles("7.6.5", "9.0")["lib64/libcudnn.so.7"];
        host.put("/media/a.tgz", tarOf({{"cuda/lib64/libcudnn.so.7.6.5", library}},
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
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "tst_sources.moc"
