#include "binary/loader_cache.h"
#include "loader/random_machine.h"
#include "scanner/load_follower.h"
#include "scanner/python_reader.h"
#include "support/programs.h"
#include "support/verify.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace gpuready;
using namespace gpuready::test;

namespace {

struct Outcome {
    /// How many loads came before the first that failed.
    qsizetype done = 0;
    QStringList files;

    QString text() const { return QString::number(done) + " loads: " + files.join(", "); }
};

int numberIn(const char* variable, int fallback)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : fallback;
}

} // namespace

/// Random machines, on which the loader model has to agree with the system's loader in a real Python.
/// It writes into the Pythons that ./dev names, and under Wine into System32.
class RealLoaderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Host> m_host = makeSystemHost();
    Platform m_platform = m_host->platform();
    Catalog m_catalog{m_platform};

    Inventory inventoryOf(const RandomMachine& machine) const
    {
        Inventory inventory{
            .platform = m_platform, .variables = machine.variables, .systemFolders = m_host->places().system};
        inventory.variables.inherited = {
            {"SYSTEMROOT", qEnvironmentVariable("SYSTEMROOT")}, {"LANG", "C.UTF-8"}, {"PYTHONDONTWRITEBYTECODE", "1"}};
        inventory.loaderCache = readLoaderCache(readFile("/etc/ld.so.cache"));
        return inventory;
    }

    Outcome outcomeOf(const RandomMachine& machine, qsizetype done, const QStringList& paths) const
    {
        Outcome outcome{done};
        for (const QString& path : paths) {
            if (machine.isOurs(path))
                outcome.files.append(m_platform.key(m_host->files().resolve(path)));
        }
        outcome.files.sort();
        return outcome;
    }

    /// The model goes on after a failure, so it is asked about each beginning of the list.
    Outcome predict(const RandomMachine& machine, const Program& program) const
    {
        Inventory inventory = inventoryOf(machine);
        FolderScanner folders(*m_host, m_catalog, inventory);
        LoadFollower follower(*m_host, m_catalog, inventory, folders);
        follower.follow(program, machine.framework);
        Outcome outcome;
        for (qsizetype count = 0; count <= machine.framework.loads.size(); ++count) {
            Framework beginning = machine.framework;
            beginning.loads.resize(count);
            QStringList paths;
            for (const Module& module : predictLoads(inventory, m_catalog, program, beginning, machine.activation)) {
                if (!module.optional && !isLoadable(inventory, program, module))
                    return outcome;
                if (!module.optional)
                    paths.append(module.path);
            }
            outcome = outcomeOf(machine, count, paths);
        }
        return outcome;
    }

    Result<Outcome> observe(const RandomMachine& machine, const Program& program) const
    {
        QJsonArray loads;
        for (const Load& load : machine.framework.loads) {
            loads.append(QJsonObject{{"kind", int(load.kind)},
                                     {"name", load.name},
                                     {"caller", load.caller},
                                     {"fallback", QJsonArray::fromStringList(load.fallback)},
                                     {"ignored", load.need == Load::Need::None}});
        }
        QJsonObject answer;
        Task task;
        const CommandResult result =
            m_host->run({program.executable,
                         {QFileInfo(TESTS_DIR "/loader/perform_loads.py").absoluteFilePath()},
                         inventoryOf(machine).variablesOf(program, machine.activation),
                         QJsonDocument(loads).toJson(),
                         std::chrono::minutes(2),
                         [&](const QByteArray& line) { answer = QJsonDocument::fromJson(line).object(); }},
                        task);
        if (answer.isEmpty())
            return Error{"Python gave no answer: " + result.errors};
        return outcomeOf(machine, answer["done"].toInt(), answer["files"].toVariant().toStringList());
    }

    static QString describe(const RandomMachine& machine)
    {
        QStringList lines = machine.description;
        for (const Load& load : machine.framework.loads) {
            lines.append(QString("load of kind %1, need %2: %3 %4 %5")
                             .arg(int(load.kind))
                             .arg(int(load.need))
                             .arg(load.name, load.caller, load.fallback.join(u';')));
        }
        return lines.join(u'\n');
    }

private slots:
    void agreesWithTheSystem_data()
    {
        QTest::addColumn<QString>("interpreter");
        QTest::addColumn<int>("firstSeed");
        int firstSeed = numberIn("GPUREADY_TEST_SEED", 1);
        for (const QString& path : qEnvironmentVariable("GPUREADY_TEST_PYTHONS").split(u';')) {
            QTest::newRow(qUtf8Printable(
                QString(path).remove(QRegularExpression(R"(/(bin|Scripts)(?=/))")).section(u'/', -2, -2)))
                << path << firstSeed;
            firstSeed += 1000000;
        }
    }

    void agreesWithTheSystem()
    {
        QFETCH(QString, interpreter);
        QFETCH(int, firstSeed);
        const QTemporaryDir folder;
        const auto installed = readPython(*m_host, interpreter, {});
        VERIFY_OK(installed);

        const int count = numberIn("GPUREADY_TEST_MACHINES", 25);
        int whole = 0;
        qsizetype files = 0;
        for (int seed = firstSeed; seed < firstSeed + count; ++seed) {
            const RandomMachine machine(quint32(seed), m_platform, m_platform.join(folder.path(), "machine"),
                                        *installed, m_host->places().system);
            // Again, for the hook.
            const Program program = *readPython(*m_host, interpreter, {});
            const Outcome predicted = predict(machine, program);
            const auto observed = observe(machine, program);
            VERIFY_OK(observed);
            if (predicted.text() != observed->text())
                std::printf("Seed %d\n%s\npredicted %s\nobserved  %s\n", seed, qUtf8Printable(describe(machine)),
                            qUtf8Printable(predicted.text()), qUtf8Printable(observed->text()));
            QCOMPARE(predicted.text(), observed->text());
            whole += int(observed->done == machine.framework.loads.size());
            files += observed->files.size();
        }
        qInfo("%d machines agree: %d load whole, %d fail, %lld files compared", count, whole, count - whole,
              qint64(files));
        QVERIFY(count < 25 || (whole > 0 && whole < count));
    }
};

QTEST_GUILESS_MAIN(RealLoaderTest)
#include "tst_real_loader.moc"
