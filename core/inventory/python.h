#pragma once

#include "base/stored.h"
#include "inventory/framework.h"
#include "inventory/hook_file.h"
#include "inventory/working_state.h"

namespace gpuready {

/// A hook, or one framework's part of it, that does nothing any more.
struct IdleHook {
    enum class Reason { OtherBuild, OtherEnvironment };

    QString path;
    Reason reason = Reason::OtherBuild;

    STORED_FIELDS(path, reason)
};

template <>
inline constexpr std::array spellings<IdleHook::Reason>{"other-build", "other-environment"};

/// A GPU test that failed, with nothing changed since.
struct FailedProof {
    /// The spelling of a finding's code.
    QString code;
    QString summary;
    QString advice;
    QStringList evidence;

    STORED_FIELDS(code, summary, advice, evidence)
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

    STORED_FIELDS(path, settings, idle, writtenAt, isLocked)
};

/// What activating an environment does to one variable.
struct Assignment {
    QString name;
    QString text;
    /// Set when the old value follows `text`; this then follows the old value.
    std::optional<QString> afterOldValue;

    STORED_FIELDS(name, text, afterOldValue)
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

    STORED_FIELDS(program, name)
};

template <>
inline constexpr std::array spellings<PythonUser::Program>{"terminal", "py", "pycharm", "jupyter", "project"};

struct Python {
    enum class Kind { System, Conda, Venv, Store };
    enum class Manager { None, Uv, Pyenv, Poetry, Pipenv, Virtualenv, Embedded };

    QString executable;
    Kind kind = Kind::System;
    Manager manager = Manager::None;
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

    STORED_FIELDS(executable, kind, manager, users, version, architecture, prefix, realExecutable, packaged,
                  extensionsUsePath, dllFolders, startupFolder, activation, unclearScripts, sitePackages, userSite, pip,
                  isExternallyManaged, frameworks, ownFrameworks, hook, lastWorking, failedProofs, selected)
};

template <>
inline constexpr std::array spellings<Python::Manager>{"", "uv", "pyenv", "poetry", "pipenv", "virtualenv", "embedded"};

template <>
inline constexpr std::array spellings<Python::Kind>{"system", "conda", "venv", "store"};

/// Changes `variables` as activating the environment does.
void applyActivation(const Python& python, QMap<QString, QString>& variables);

} // namespace gpuready
