#pragma once

#include "base/platform.h"
#include "binary/gpu_code.h"

#include <QJsonObject>

#include <optional>

namespace gpuready {

/// How a build fares on a card, from best to worst.
enum class OnCard { Working, Untried, Failing };

/// What holds for a run of a framework's official builds. Its own files outrank this.
struct FrameworkBuild {
    Version cuda;
    /// Null for a build without cuDNN.
    Version cudnn;
    bool exactCudnnMinor = false;
    /// The components that it asks for by name.
    QStringList loads;
    /// The same, for those that only some operations need.
    QStringList mayLoad;
};

/// A GPU build that pip can install.
struct Offer {
    /// The newest that it stands for.
    Version version;
    Version cuda;
    Version cudnn;
    /// Empty when unknown, or when the kernels are compiled at run time.
    GpuCode code;
    Version oldestPython;
    Version newestPython;
    QStringList packages;
    /// Empty for PyPI.
    QString index;
    /// Empty when conda-forge has no such build.
    QStringList condaPackages;

    bool supports(const Version& python) const;
};

/// One file of resources/catalog/frameworks, for one platform.
class FrameworkFacts {
public:
    FrameworkFacts(QJsonObject file = {}, Platform platform = {}) : m_file(std::move(file)), m_platform(platform) {}

    std::optional<FrameworkBuild> build(const Version& version) const;
    /// What the official wheels for that CUDA hold.
    GpuCode code(const Version& cuda) const;
    /// What users report of such a build on such a card.
    std::optional<OnCard> report(const Version& version, const Version& cuda, const Version& capability) const;
    /// The newest first. With `pinned`, only those that exist in that version, each asking for it.
    QList<Offer> offers(const Version& pinned = {}) const;

    /// Whether "gpuready setup" takes it.
    bool canBeSetUp() const { return m_file["setup"].toBool(); }
    /// A length that the longest path in its wheel is known to reach, or 0.
    int longestPath(const Version& version) const;
    bool hasGpuBuild(const Version& version) const;
    bool worksWithNumpy2(const Version& version) const;
    bool needsAvx(const Version& version) const;
    /// Both are null when there is no such limit.
    Version msvcRuntime(const Version& version) const;
    Version minCapability() const;

private:
    QJsonObject m_file;
    Platform m_platform;
};

} // namespace gpuready
