#pragma once

#include "base/stored.h"
#include "catalog/catalog.h"
#include "inventory/hook_file.h"
#include "inventory/inventory.h"

namespace gpuready {

enum class Placement { PathOnly, CudaBin, User, Environment, Packages };

template <>
inline constexpr std::array spellings<Placement>{"path", "cuda-bin", "user", "environment", "packages"};

/// An archive that has to be unpacked, and perhaps downloaded first.
struct Package {
    /// Where it is, or will be.
    QString archive;
    std::optional<Download> download;
    bool cached = false;

    bool needsNetwork() const { return download && !cached; }
};

struct FileCopy {
    QString from;
    QString to;
    /// 0 for a file that is still to be downloaded.
    qint64 size = 0;
    bool replaces = false;
    /// The archive that holds it; `from` is then only a prediction.
    QString archive;
    /// Set when the file goes into a toolkit that only an administrator can write.
    std::optional<Toolkit> elevatedToolkit;
};

/// Linux: an unversioned name, such as libcuda.so, in a folder of ours.
struct FileLink {
    QString path;
    QString target;
};

struct VariableChange {
    QString name;
    std::optional<Variable> before;
    std::optional<Variable> after;
    /// For a search path: the entries that we add, move or drop. All others keep their bytes and order.
    QStringList ownEntries;

    bool operator==(const VariableChange&) const = default;
};

/// With empty settings, the file is removed.
struct HookChange {
    QString path;
    QString python;
    HookSettings settings;
};

/// One run of pip, uv or conda.
struct ToolRun {
    /// Each is a program with its arguments. They differ in where packages come from; the first that succeeds counts.
    QList<QStringList> attempts;
    bool mayFail = false;

    bool operator==(const ToolRun&) const = default;
};

/// Other packages in an existing environment.
struct PackageChange {
    QString python;
    QString framework;
    QString label;
    /// What it installs, for people.
    QStringList packages;
    bool throughConda = false;
    /// Changes nothing: it fills `wheelFolder`, or conda's cache.
    ToolRun fetch;
    QString wheelFolder;
    /// conda only: prints, as JSON, what it would change.
    ToolRun preview;
    QStringList removed;
    QList<ToolRun> runs;
    /// Where the framework is, and so where pip will write.
    QString sitePackages;
};

struct NewEnvironment {
    QString prefix;
    QString python;
    QString label;
    QList<ToolRun> runs;
    /// Jupyter's kernel.json for it, or empty.
    QString kernelPath;
    QByteArray kernel;
};

/// What the model says the plan does for one framework.
struct Outlook {
    QString python;
    QString framework;
    QString label;
    /// No value when the plan cannot repair it.
    std::optional<Placement> placement;
    QString whyNot;
    /// NVIDIA's page, when the missing files have to be downloaded by hand.
    QString manualPage;
    /// A version of the framework that fits the libraries as they are.
    QString alternative;
    /// The cure is a new environment, which "setup" can make.
    bool needsSetup = false;
};

struct Plan {
    QList<Package> packages;
    QList<FileCopy> copies;
    QList<FileLink> links;
    QList<HookChange> hooks;
    QList<VariableChange> variables;
    /// One for each framework that files or variables could help.
    QList<Outlook> outlooks;
    /// The existing files that are copied, or that PATH or a hook is made to lead to.
    QStringList usedFiles;
    /// At most one for each Python. Without `packagesAllowed` they are only shown.
    QList<PackageChange> packageChanges;
    bool packagesAllowed = false;
    std::optional<NewEnvironment> environment;
    /// Set when the copies and the wheels make a kit in this folder, and the machine stays as it is.
    QString kitFolder;
    /// What the user should know before agreeing.
    QStringList notes;

    bool isEmpty() const;
    bool changesPackages() const { return packagesAllowed && !packageChanges.isEmpty(); }
    bool needsNetwork() const;
    bool needsElevation() const;
    /// Of the downloads whose size is known.
    qint64 downloadBytes() const;
    /// Estimates: what the data folder holds at most while archives are unpacked, and what the copies take.
    qint64 stagingBytes() const;
    qint64 copyBytes() const;
};

} // namespace gpuready
