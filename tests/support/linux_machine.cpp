#include "support/linux_machine.h"

namespace gpuready::test {

LinuxMachine::LinuxMachine(const QString& homeName) : Machine(Platform::Linux), m_home(m_folder.filePath(homeName))
{
    writeFile(m_home + "/.profile", "# mine\n");
    QDir().mkpath(LinuxMachine::dataFolder());
    QDir().mkpath(m_home + "/.config");
    variables.insert("HOME", m_home);
    variables.insert("PATH", "/usr/bin:/bin");
    variables.insert("LANG", "C.UTF-8");
    variables.insert("LD_LIBRARY_PATH", DRIVER_DIR "/cuda");
}

QString LinuxMachine::series()
{
    static const QString series = mustRun("/usr/bin/python3", {"-V"}).section(u' ', 1).section(u'.', 0, 1);
    return series;
}

QString LinuxMachine::systemPip()
{
    return QDir("/usr/share/python-wheels").entryInfoList({"pip-*"}).value(0).filePath() + "/pip";
}

void LinuxMachine::useCard(const QString& capability, const QString& cuda)
{
    variables.insert("STANDIN_CAPABILITY", capability);
    variables.insert("STANDIN_CUDA", cuda);
}

QStringList LinuxMachine::snapshot() const
{
    return describeTree(m_home, R"(/gpuready/(journal|cache|logs|lock)$|/\.profile$|/\.cache$)")
           << QString::fromUtf8(readFile(m_home + "/.profile"));
}

void LinuxMachine::appendToPath(Scope /*scope*/, const QString& entry)
{
    variables.insert("LD_LIBRARY_PATH", variables.value("LD_LIBRARY_PATH") + u':' + entry);
}

QString LinuxMachine::addPython(const QString& prefix, const QString& /*series*/)
{
    mustRun("/usr/bin/python3", {"-m", "venv", "--without-pip", prefix}, variables);
    return prefix + "/bin/python";
}

} // namespace gpuready::test
