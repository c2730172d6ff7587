#pragma once

#include "inventory/framework.h"
#include "inventory/hook_file.h"
#include "inventory/working_state.h"

namespace gpuready {

/// A hook, or one framework's part of it, that does nothing any more.
struct IdleHook {
    enum class Reason { OtherBuild, OtherEnvironment };

    QString path;
    Reason reason = Reason::OtherBuild;
};

/// A GPU test that failed, with nothing changed since.
struct FailedProof {
    /// The spelling of a finding's code.
    QString code;
    QString summary;
    QString advice;
    QStringList evidence;
};

/// Our start-up hook in one environment.
struct Hook {
    /// Where the .pth file is, or would go. Empty when this Python cannot have one.
    QString path;
    /// What it does when Python runs.
    HookSettings settings;
    QList<IdleHook> idle;
    /// Every file of ours that belongs to this Python, and that we may change.
    QStringList writtenAt;
    /// Some of `settings` comes from a file that we may not change.
    bool isLocked = false;
};

/// What activating an environment does to one variable.
struct Assignment {
    QString name;
    QString text;
    /// Set when the old value follows `text`; this then follows the old value.
    std::optional<QString> afterOldValue;
};

/// A program that starts this Python.
struct PythonUser {
    enum class Program { Terminal, Launcher, PyCharm, Jupyter, Project };

    Program program = Program::Terminal;
    /// The command, the interpreter's or kernel's name, or the project's folder.
    QString name;
    /// A Jupyter kernel runs the interpreter directly.
    bool activates() const { return program != Program::Jupyter && program != Program::Launcher; }

    bool operator==(const PythonUser&) const = default;
};

struct Python {
    enum class Kind { System, Conda, Venv, Store };

    QString executable;
    Kind kind = Kind::System;
    /// "uv", "pyenv", "poetry", "pipenv", "virtualenv", "embedded", or empty.
    QString manager;
    QList<PythonUser> users;
    Version version;
    QString architecture;
    QString prefix;
    /// The program that really runs: a venv's python only leads to it.
    QString realExecutable;
    /// Store Python, and a venv made from it, ignores PATH.
    bool packaged = false;
    /// Windows: whether the imports of an extension module are searched on PATH.
    bool extensionsUsePath = false;
    /// Windows: the folders that the interpreter itself adds for extension modules, in search order.
    QStringList dllFolders;
    /// Windows: what its site module puts before PATH, unless PATH has it.
    QString startupFolder;
    /// In order.
    QList<Assignment> activation;
    /// Activation scripts that change the search in a way that we cannot follow.
    QStringList unclearScripts;
    /// In import order.
    QStringList sitePackages;
    /// The user's own site-packages, if it is among them.
    QString userSite;
    /// The arguments that run pip: its module, or the wheel that comes with Python. Empty when there is neither.
    QStringList pip;
    /// The system's own package manager owns it, and pip refuses to change it (PEP 668).
    bool isExternallyManaged = false;
    QList<Framework> frameworks;
    /// For a conda environment with a `userSite`: the frameworks that it would have without.
    QList<Framework> ownFrameworks;
    Hook hook;
    /// By framework.
    QMap<QString, WorkingState> lastWorking;
    QMap<QString, FailedProof> failedProofs;
    /// False when --python names others. Such a Python is not diagnosed, but no repair may break it.
    bool selected = true;
};

/// Changes `variables` as activating the environment does.
void applyActivation(const Python& python, QMap<QString, QString>& variables);

QString kindName(Python::Kind kind);
QString programName(PythonUser::Program program);

} // namespace gpuready
