#include "support/fake_host.h"
#include "support/programs.h"

#include "base/lists.h"
#include "base/text.h"
#include "catalog/catalog_json.h"

#include <QRegularExpression>

using namespace gpuready;
using namespace gpuready::test;

namespace {

/// Every pair of CUDA and cuDNN that the catalog knows a build for, asking for all that such a build may load.
QList<Framework> knownBuilds(const Catalog& catalog)
{
    QList<Framework> builds;
    for (const QString& file : QDir(":/catalog/frameworks").entryList()) {
        const QString name = file.section(u'.', 0, 0);
        const FrameworkFacts facts = catalog.framework(name);
        for (const QJsonValue row : catalog_json::builtIn("frameworks/" + file).value("builds").toArray()) {
            const Version version = catalog_json::versionOf(row["since"]);
            const FrameworkBuild build = facts.build(version).value();
            if (facts.hasGpuBuild(version))
                builds.append(
                    {.name = name, .cuda = build.cuda, .cudnn = build.cudnn, .exactCudnnMinor = build.exactCudnnMinor});
        }
        for (const Offer& offer : facts.offers())
            builds.append({.name = name, .cuda = offer.cuda, .cudnn = offer.cudnn});
    }
    for (const int major : {12, 13})
        builds.append({.cuda = {major, 0}, .cudnn = Version(9)});
    return builds;
}

/// What no download supplies, as docs/catalog.md words it.
QStringList holesFor(const Framework& build, const Catalog& catalog, const Version& capability)
{
    const Platform platform = catalog.platform();
    const Inventory machine{platform, {.cards = {{"card", capability}}}};
    const Program program = anyProgram();
    QStringList names =
        catalog.zlibwapiNeed(build.cudnn) == Catalog::Need::No ? QStringList() : QStringList{"zlibwapi.dll"};
    names += catalog.cudaRelease(build.cuda)->suffixes.keys();
    if (!build.cudnn.isNull())
        names.append(LibraryName{"cudnn", {}, QString::number(build.cudnn.majorVersion())}.fileName(platform));
    const QList<Download> downloads = catalog.downloads();
    QStringList holes;
    for (const QString& name : std::as_const(names)) {
        const Module module{name.contains(u'.') ? name : catalog.fileName(name, build.cuda)};
        const auto hasIt = [&](const Download& download) {
            return !fittingFiles(downloadSupply(catalog, {platform.join("/", "a"), download}), module,
                                 {machine, catalog, program, build})
                        .isEmpty();
        };
        if (!anyOf(downloads, hasIt))
            holes.append(QString("%1: %2CUDA %3")
                             .arg(platform.isWindows() ? QString("Windows") : QString("Linux"),
                                  name.contains("cudnn") ? "cuDNN " + build.cudnn.toString() + " for " : QString(),
                                  build.cuda.toString()));
    }
    return holes;
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    void knowsFileNames()
    {
        const Catalog windows(Platform::Windows);
        QCOMPARE(windows.fileName("cudart", {10, 1}), "cudart64_101.dll");
        QCOMPARE(windows.fileName("cudart", {11, 8}), "cudart64_110.dll");
        QCOMPARE(windows.fileName("cusolver", {11, 0}), "cusolver64_10.dll");
        QCOMPARE(windows.fileName("cusolver", {11, 2}), "cusolver64_11.dll");
        QCOMPARE(windows.fileName("nvJitLink", {12, 4}), "nvJitLink_120_0.dll");
        QCOMPARE(windows.fileName("cublasLt", {9, 0}), "");
        QCOMPARE(windows.fileName("cudart", {14, 0}), "cudart64_14.dll");
        QCOMPARE(windows.fileName("cufft", {14, 0}), "");
        QCOMPARE(Catalog(Platform::Linux).fileName("cufft", {12, 3}), "libcufft.so.11");
        QVERIFY(windows.interchangeable({11, 2}, {11, 8}));
        QVERIFY(!windows.interchangeable({11, 0}, {11, 2}));
    }

    void takesNamesApartAndBack()
    {
        for (const QString& name : QStringList{"cudnn_ops_infer64_8.dll", "cublasLt64_11.dll", "nvrtc64_112_0.dll",
                                               "nvJitLink_120_0.dll", "zlibwapi.dll"})
            QCOMPARE(LibraryName::parse(Platform::Windows, name.toUpper()).value().fileName(Platform::Windows), name);
        for (const QString& name : QStringList{"libcudnn_graph.so.9", "libcudart.so.11.0"})
            QCOMPARE(LibraryName::parse(Platform::Linux, name).value().fileName(Platform::Linux), name);
        for (const QString& name :
             QStringList{"libcurl.so.4", "libcuda.so.1", "libcudnn.so", "libcudnn.so.8.9.7", "libcublas_static.so.1"})
            QVERIFY(!LibraryName::parse(Platform::Linux, name));
    }

    void pinsEveryDownloadButAFewFromNvidia()
    {
        for (const Platform platform : {Platform::Windows, Platform::Linux}) {
            const Catalog catalog(platform);
            QVERIFY(catalog.downloads().size() > 30);
            for (const Download& download : catalog.downloads()) {
                const QStringList mirrored = catalog.urls(download, "http://127.0.0.1/m");
                QVERIFY(catalog.urls(download, {}).value(0).startsWith("https://"));
                if (download.sha256.isEmpty()) {
                    QCOMPARE(mirrored, catalog.urls(download, {}));
                    for (const QString& url : mirrored)
                        VERIFY_CONTAINS(url,
                                        QRegularExpression(R"(^https://developer\.(download\.)?nvidia\.(com|cn)/)"));
                } else {
                    QCOMPARE(download.sha256.size(), 64);
                    QCOMPARE(mirrored, QStringList{"http://127.0.0.1/m/" + download.path});
                }
            }
        }
    }

    void plansDownloadsForABareMachine_data()
    {
        QTest::addColumn<bool>("onWindows");
        QTest::addColumn<QStringList>("build");
        for (const char* row : {"windows 1.0.1 8.0 5.1.5", "windows 1.4.0 8.0 6.0.21", "windows 1.5.0 9.0 7.0.5",
                                "windows 1.12.0 9.0 7.2.1", "windows 1.15.0 10.0 7.6.0", "windows 2.3.0 10.1 7.6.4",
                                "windows 2.4.1 11.0 8.0.4", "windows 2.10.1 11.2 8.1.0", "linux 1.15.0 10.0 7.6.0",
                                "linux 2.6.0 11.2 8.1.0", "linux 2.13.0 11.8 8.6.0", "linux 2.16.1 12.3 8.9.6",
                                "linux 2.19.0 12.5 9.3.0"})
            QTest::newRow(row) << (row[0] == 'w') << QString::fromUtf8(row).split(u' ').mid(1);
    }

    void plansDownloadsForABareMachine()
    {
        QFETCH(bool, onWindows);
        QFETCH(QStringList, build);
        FakeHost host(onWindows ? Platform::Windows : Platform::Linux);
        host.addEnvironment(host.join(host.home(), "env"), "3.7", {build[0], build[1], build[2]});
        const auto plan = host.plan({});
        VERIFY_OK(plan);
        QVERIFY2(plan->outlooks.value(0).placement, qUtf8Printable(plan->outlooks.value(0).whyNot));
        QVERIFY(plan->needs().network);
        QVERIFY(host.plan({.offline = true})->isEmpty());
    }

    void hasAllFilesForEveryBuildButThoseThatTheDocsList()
    {
        QStringList holes;
        for (const Platform platform : {Platform::Windows, Platform::Linux}) {
            const Catalog catalog(platform);
            const QList<Framework> builds = knownBuilds(catalog);
            QVERIFY(builds.size() > 50);
            for (const Framework& build : builds) {
                const Version oldest =
                    std::max({catalog.cudaRelease(build.cuda)->minCapability, catalog.cudnnMinCapability(build.cudnn)});
                holes +=
                    holesFor(build, catalog, oldest) + holesFor(build, catalog, catalog.newestCapability(build.cuda));
            }
        }
        holes.removeDuplicates();
        holes.sort();
        const QString docs = QString::fromUtf8(readFile(TESTS_DIR "/../docs/catalog.md"));
        QCOMPARE(holes.join(", "), firstCapture(docs, R"(^\| ([^|]*) \| No download)"));
    }

    void leadsToNvidiasPageWhereThereIsNoDownload()
    {
        FakeHost host(Platform::Linux);
        host.addEnvironment("/env", "3.6", {"1.5.0", "9.0", "7.0.5"});
        host.addToolkit("9.0");
        VERIFY_CONTAINS(host.plan({})->outlooks.value(0).manualPage, "cudnn-archive");
        host.put(host.home() + "/Downloads/cudnn-9.0-linux-x64-v7.tgz", tarOf(host.cudnnFiles("7.0.5", "9.0")));
        QVERIFY(host.plan({})->outlooks.value(0).placement);
    }

    void refusesABadLocalCatalog()
    {
        const QByteArray entry =
            R"({"format": 1, "downloads": [{"os": "windows", "provides": ["cudnn"], "version": "8", "sha256": "%1", "path": "%2"}]})";
        const auto with = [&](const QByteArray& hash, const QByteArray& path) {
            return QByteArray(entry).replace("%1", hash).replace("%2", path);
        };
        for (const QByteArray& json : {QByteArray("{"), QByteArray(R"({"format": 2})"), with("", "a.zip"),
                                       with(QByteArray(64, 'a'), "../a.zip")}) {
            FakeHost host;
            host.put(host.join(host.dataFolder(), "catalog/downloads.json"), json);
            const auto workspace = Workspace::open(host);
            QVERIFY(!workspace);
            QCOMPARE(workspace.error().kind, Error::Kind::BadInput);
            VERIFY_CONTAINS(workspace.error().message, "downloads.json");
        }
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "tst_catalog.moc"
