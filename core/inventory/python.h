#pragma once

#include "base/version.h"

#include <QStringList>

namespace gpuready {

/// One request that a framework makes of the system's loader.
struct Load {
    enum class Kind {
        Extension, ///< Python imports the module at this full path
        ByName     ///< native code asks for this bare name
    };

    Kind kind = Kind::ByName;
    QString name;
    /// The binary that makes a ByName request; on Linux its RPATH counts.
    QString caller;
};

struct Framework {
    QString name;
    QString title;
    /// As the package spells it.
    QString versionText;
    QString folder;
    /// What the user imports.
    QString module;

    enum class Gpu {
        Yes,
        CpuOnly,
        NotOnThisPlatform,
        Unknown ///< its files could not be read
    };
    Gpu gpu = Gpu::Unknown;
    Version cuda;
    /// The cuDNN that it was built with. Only a major when the minor is unknown.
    Version cudnn;
    bool exactCudnnMinor = false;
    /// The lowest compute capability that the build has code for, when it says so.
    Version minCapability;

    /// Its own binaries that the loads go through.
    QStringList binaries;
    QList<Load> loads;

    Version version() const { return parseVersion(versionText); }
    /// "TensorFlow 2.10"
    QString label() const { return (title + u' ' + majorMinor(version()).toString()).trimmed(); }
};

/// Our start-up hook in one environment.
struct Hook {
    /// Where the .pth file is, or would go. Empty when this Python cannot have one.
    QString path;
    /// Loaded by full path, in this order, when a framework is first imported.
    QStringList files;
};

struct Python {
    enum class Kind { System, Conda, Venv, Store };

    QString executable;
    Kind kind = Kind::System;
    Version version;
    QString architecture;
    QString prefix;
    /// The program that really runs: a venv's python only leads to it.
    QString realExecutable;
    /// Store Python, and a venv made from it, ignores PATH.
    bool packaged = false;
    /// Windows: whether the imports of an extension module are searched on PATH.
    bool extensionsUsePath = false;
    /// Windows: the folders that the interpreter itself adds for extension modules.
    QStringList dllFolders;
    /// What activating the environment puts before PATH.
    QStringList activationFolders;
    /// In import order.
    QStringList sitePackages;
    QList<Framework> frameworks;
    Hook hook;
    /// False when --python names others. Such a Python is not diagnosed, but no repair may break it.
    bool selected = true;
};

QString kindName(Python::Kind kind);

} // namespace gpuready
