#include "host/elevated/request.h"
#include "host/file_tools.h"
#include "host/sha256.h"
#include "host/windows/elevation.h"
#include "host/windows/registry.h"
#include "support/programs.h"
#include "support/verify.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

using namespace gpuready;
using namespace gpuready::test;

namespace {

/// A made-up toolkit version, so that no real toolkit is in reach.
const Version& toolkitVersion()
{
    static const Version version(99, 9);
    return version;
}

QString toolkitKey()
{
    return R"(SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA\v99.9)";
}

} // namespace

/// Needs administrator rights, which every process has under Wine.
class WindowsHostTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Host> m_host = makeSystemHost();
    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString& relative) const { return QDir::toNativeSeparators(m_folder->filePath(relative)); }
    ToolkitChange put(const QString& relative) const
    {
        return {ToolkitChange::Kind::Put, relative, Sha256::of(QByteArray("new")), path("来源.dll")};
    }
    static QString helper() { return QDir::toNativeSeparators(BIN_DIR "/gpuready-elevated.exe").prepend("Z:"); }
    static Status elevate(const QList<ToolkitChange>& changes)
    {
        return runElevatedHelper(helper(), toolkitVersion(), changes);
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeFile(path("toolkit/bin/cudnn64_8.dll"), "old");
        writeFile(path("来源.dll"), "new");
        VERIFY_OK(RegistryKey(Host::Hive::Machine, toolkitKey(), KEY_SET_VALUE)
                      .write("InstallDir", SavedValue::of({path("toolkit")})));
    }

    void cleanup() { RegDeleteKeyW(HKEY_LOCAL_MACHINE, wide(toolkitKey())); }

    void keepsAValuesTypeAndBytes()
    {
        SavedVariables& variables = m_host->savedVariables();
        const QString name = "GPUREADY_TEST";
        for (const SavedValue& value :
             {SavedValue::of({QString("%A%;中").repeated(4000), true}), SavedValue::of({"%A%"}),
              SavedValue{2, QByteArray("a\0", 2)}, SavedValue{3, "odd"}}) {
            VERIFY_OK(variables.write(name, value));
            QVERIFY(*variables.readUser(name) == value);
        }
        VERIFY_OK(variables.write(name, {}));
        QVERIFY(!variables.readUser(name)->has_value());
    }

    void handlesLongPathsAndReadOnlyFiles()
    {
        const FileTools tools(*m_host);
        const QString file = path(QString("很长的文件夹 name/").repeated(25) + "a.dll");
        VERIFY_OK(tools.makeFolders(Platform().parent(file)));
        VERIFY_OK(tools.writeAtomically(file, "one"));
        QVERIFY(SetFileAttributesW(wide(longPath(file)), FILE_ATTRIBUTE_READONLY));
        VERIFY_OK(tools.writeAtomically(file, "two"));
        QCOMPARE(*tools.read(file), "two");
        QCOMPARE(m_host->files().list(Platform().parent(file)).files, QStringList{"a.dll"});
        VERIFY_OK(m_host->files().remove(file));
    }

    void waitsForAProgramThatHoldsAFileForAMoment()
    {
        const auto hold = [&](const QString& relative) {
            HANDLE file =
                CreateFileW(wide(path(relative)), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
            return std::jthread([file] {
                Sleep(300);
                CloseHandle(file);
            });
        };
        const QString old = path("toolkit/bin/cudnn64_8.dll");
        std::jthread scanner = hold("toolkit/bin/cudnn64_8.dll");
        VERIFY_OK(elevate({put(R"(bin\cudnn64_8.dll)")}));
        scanner = hold("来源.dll");
        VERIFY_OK(m_host->files().rename(path("来源.dll"), old));
        scanner = hold("toolkit/bin/cudnn64_8.dll");
        VERIFY_OK(m_host->files().remove(old));
    }

    void knowsWhichFilesAreInUse()
    {
        const QStringList both{path("来源.dll"), path("toolkit/bin/cudnn64_8.dll")};
        QCOMPARE(m_host->findInUse(both).files, QStringList());
        QFile open(both[0]);
        QVERIFY(open.open(QIODevice::ReadOnly));
        QCOMPARE(m_host->findInUse(both).files, QStringList{both[0]});
    }

    void aSourceThatTheHelperCannotReadLeadsToAnotherPlace()
    {
        ToolkitChange unreadable = put(R"(bin\cudnn64_8.dll)");
        unreadable.source = path("another account's.dll");
        QCOMPARE(elevate({unreadable}).error().kind, Error::Kind::Refused);
        QCOMPARE(readFile(path("toolkit/bin/cudnn64_8.dll")), "old");
    }

    void helperWritesAndTakesBack()
    {
        VERIFY_OK(elevate({put(R"(bin\cudnn64_8.dll)"), put(R"(lib\x64\cudnn.lib)")}));
        QCOMPARE(readFile(path("toolkit/bin/cudnn64_8.dll")), "new");
        QCOMPARE(readFile(path("toolkit/lib/x64/cudnn.lib")), "new");

        ToolkitChange restore = put(R"(bin\cudnn64_8.dll)");
        restore.modified = 1'500'000'000'000;
        VERIFY_OK(elevate({restore,
                           {ToolkitChange::Kind::Delete, R"(lib\x64\cudnn.lib)", restore.sha256},
                           {ToolkitChange::Kind::RemoveFolder, R"(lib\x64)"},
                           {ToolkitChange::Kind::RemoveFolder, "lib"}}));
        QCOMPARE(m_host->files().facts(path("toolkit/bin/cudnn64_8.dll")).modified, restore.modified);
        QCOMPARE(m_host->files().list(path("toolkit")).folders, QStringList{"bin"});
    }

    void helperRefusesAndWritesNothing()
    {
        const QStringList before = describeTree(m_folder->path(), "^$");
        const ToolkitChange good = put(R"(bin\cudnn64_8.dll)");
        ToolkitChange swapped = put(R"(bin\cudart64_110.dll)");
        swapped.sha256 = Sha256::of(QByteArray("what was checked"));
        VERIFY_CONTAINS(elevate({good, swapped}).error().message, "cudart64_110.dll changed");
        VERIFY_CONTAINS(elevate({good, put(R"(bin\nvcc.exe)")}).error().message, "not a CUDA or cuDNN file");
        VERIFY_CONTAINS(elevate({good, put(R"(bin\..\..\cudnn64_8.dll)")}).error().message, "not a CUDA or cuDNN file");
        VERIFY_CONTAINS(elevate({{ToolkitChange::Kind::Delete, good.relativePath, good.sha256}}).error().message,
                        "changed");
        QCOMPARE(runElevatedHelper(helper(), {98, 8}, {good}).error().kind, Error::Kind::Refused);
        QCOMPARE(differences(describeTree(m_folder->path(), "^$"), before), QStringList());
    }

    void helperRefusesARequestThatWasRewritten()
    {
        const QByteArray request = "gpuready-request-1\t99.9\n";
        writeFile(path("request.txt"), request);
        QCOMPARE(runProgram(helper(), {path("request.txt"), Sha256::of(request)}).exitCode, 0);
        QCOMPARE(runProgram(helper(), {path("request.txt"), Sha256::of(QByteArray("other"))}).exitCode,
                 int(elevated::Failure::BadRequest));
    }
};

QTEST_GUILESS_MAIN(WindowsHostTest)
#include "tst_windows_host.moc"
