#include "real/real_environment.h"

#include <QDir>

namespace gpuready::test {

RealEnvironment::RealEnvironment(const QString& name)
    : m_folder(preparedFolder("GPUREADY_TEST_SCRATCH") + "/real-XX"), m_prefix(path("课程 env"))
{
    mustRun("cp", {"-al", preparedFolder("GPUREADY_TEST_ENVS") + u'/' + name, m_prefix});
    writeFile(path("home/.profile"), "# mine\n");
    QDir().mkpath(path("home/.local/share/gpuready"));
    QDir().mkpath(path("home/.config"));
    m_variables.insert("HOME", path("home"));
    m_variables.insert("PATH", "/usr/bin:/bin");
    m_variables.insert("LANG", "C.UTF-8");
    m_variables.insert("LD_LIBRARY_PATH", DRIVER_DIR "/cuda");
}

Ran RealEnvironment::gpuready(const QStringList& arguments) const
{
    return runProgram(qEnvironmentVariable("GPUREADY_TEST_PROGRAM", BIN_DIR "/gpuready"), arguments, m_variables);
}

Ran RealEnvironment::runScript(const QStringList& arguments, const QMap<QString, QString>& moreVariables) const
{
    QProcessEnvironment variables = m_variables;
    for (auto it = moreVariables.begin(); it != moreVariables.end(); ++it)
        variables.insert(it.key(), it.value());
    return runProgram("sh", QStringList{"-c", R"(. "$HOME/.profile"; exec "$0" -B "$@")", python()} + arguments,
                      variables);
}

Ran RealEnvironment::proveOnCpu(const QString& framework, const QString& module) const
{
    const QString code =
        "import runpy, sys; checks, proof = map(runpy.run_path, sys.argv[1:3]); framework = __import__(sys.argv[3])\n"
        "checks['check_computation'](proof, framework, False)\n"
        "if 'train' in proof: checks['check_training'](proof, framework, False)";
    const QString scripts = TESTS_DIR "/../resources/python/";
    QProcessEnvironment withoutDriver = m_variables;
    withoutDriver.remove("LD_LIBRARY_PATH");
    withoutDriver.insert("CONDA_PREFIX", m_prefix);
    return runProgram(python(),
                      {"-B", "-c", code, scripts + "verify.py", scripts + "proofs/prove_" + framework + ".py", module},
                      withoutDriver);
}

QString RealEnvironment::moveAway(const QStringList& patterns) const
{
    QString away = path("moved away");
    QDir().mkpath(away);
    // conda's CUDA 12 keeps the files in the first folder, and links to them in the second.
    for (const QString& relative : QStringList{"targets/x86_64-linux/lib", "lib"}) {
        const QDir folder(m_prefix + u'/' + relative);
        for (const QString& name : folder.entryList(patterns, QDir::Files | QDir::System)) {
            if (QFileInfo(away + u'/' + name).exists())
                QFile::remove(folder.filePath(name));
            else
                mustRun("mv", {folder.filePath(name), away});
        }
    }
    return away;
}

QStringList RealEnvironment::hide(const QString& pattern) const
{
    QStringList paths;
    for (const QString& relative : QStringList{"targets/x86_64-linux/lib", "lib"}) {
        for (const QFileInfo& file :
             QDir(m_prefix + u'/' + relative).entryInfoList({pattern}, QDir::Files | QDir::System)) {
            mustRun("mv", {file.filePath(), file.path() + "/hidden-" + file.fileName()});
            paths.append(file.filePath());
        }
    }
    return paths;
}

void RealEnvironment::restore(const QStringList& paths)
{
    for (const QString& path : paths)
        mustRun("mv", {QFileInfo(path).path() + "/hidden-" + QFileInfo(path).fileName(), path});
}

QStringList RealEnvironment::snapshot() const
{
    return describeTree(m_folder.path(), R"(/gpuready/(journal|cache)$|/home/\.(keras|cache|cupy|nv|profile)$)")
           << QString::fromUtf8(readFile(path("home/.profile")));
}

} // namespace gpuready::test
