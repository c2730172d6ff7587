#include "scanner/open_programs.h"

#include "wording/scanning.h"

#include <QRegularExpression>

namespace gpuready {

QStringList openTerminalsAndEditors(Host& host)
{
    const QList<std::pair<QString, QString>> known{{"code", "VS Code"},
                                                   {"cursor", "Cursor"},
                                                   {"pycharm(64)?", "PyCharm"},
                                                   {"spyder", "Spyder"},
                                                   {"devenv", "Visual Studio"},
                                                   {"jupyter.*", "Jupyter"},
                                                   {"anaconda-navig.*", "Anaconda Navigator"},
                                                   {"windowsterminal", "Windows Terminal"},
                                                   {"powershell|pwsh", "PowerShell"},
                                                   {"cmd", say::commandPrompt()},
                                                   {"bash|zsh|fish", say::terminal()}};
    const QStringList running = host.runningPrograms();
    QStringList titles;
    for (const auto& [pattern, title] : known) {
        const QRegularExpression name("^(" + pattern + R"()(\.exe)?$)", QRegularExpression::CaseInsensitiveOption);
        if (running.indexOf(name) >= 0)
            titles.append(title);
    }
    return titles;
}

} // namespace gpuready
