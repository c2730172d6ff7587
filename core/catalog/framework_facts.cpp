#include "catalog/framework_facts.h"

#include "base/text.h"
#include "catalog/catalog_json.h"

namespace gpuready {

using namespace catalog_json;

std::optional<FrameworkBuild> FrameworkFacts::build(const Version& version) const
{
    const QJsonValue row = rowFor(m_file["builds"], version);
    if (!row.isObject())
        return {};
    return FrameworkBuild{versionOf(row["cuda"]), versionOf(forPlatform(row["cudnn"], m_platform)),
                          row["exact_cudnn_minor"].toBool(), stringsOf(row["loads"]), stringsOf(row["may_load"])};
}

std::optional<OnCard> FrameworkFacts::report(const Version& version, const Version& cuda,
                                             const Version& capability) const
{
    const auto isBefore = [](const Version& value, const QJsonValue& limit) {
        return !limit.isString() || !atLeast(value, versionOf(limit));
    };
    for (const QJsonValue row : m_file["on_cards"].toArray()) {
        if (atLeast(version, versionOf(row["since"])) && isBefore(version, row["before"]) &&
            isBefore(cuda, row["cuda_before"]) && atLeast(capability, versionOf(row["from_capability"])))
            return valueNamed<OnCard>(row["state"].toString());
    }
    return {};
}

bool FrameworkFacts::matches(const char* key, const QString& package) const
{
    const QString pattern = m_file[QLatin1String(key)].toString();
    return !pattern.isEmpty() && wholeName(pattern).match(package).hasMatch();
}

bool FrameworkFacts::addOnNeedsGpu(const QString& package) const
{
    return !stringsOf(m_file["add_ons_without_need_of_gpu"]).contains(package);
}

QStringList FrameworkFacts::addOns() const
{
    QStringList names;
    for (const QJsonValue addOn : m_file["add_ons"].toArray())
        names.append(addOn["name"].toString());
    return names;
}

QString FrameworkFacts::condaAddOn(const QString& name) const
{
    return rowWith(m_file["add_ons"].toArray(), "name", name)["conda"].toString();
}

void FrameworkFacts::addReleases(const QJsonArray& rows)
{
    // This release of ours may have come since they were learnt.
    const QJsonArray builtInRows = m_releases;
    for (const QJsonValue row : rows) {
        if (!rowWith(builtInRows, "version", row["version"].toString()).isObject())
            m_releases.append(row);
    }
}

CudaMark FrameworkFacts::cudaMark() const
{
    return {m_file["cuda_mark"]["file"].toString(), m_file["cuda_mark"]["line"].toString()};
}

Detour FrameworkFacts::detour() const
{
    const QJsonValue row = m_file["detour"];
    return {row["library"].toString(), row["through"].toString(), row["setting"].toString()};
}

Version FrameworkFacts::lastOnWindows() const
{
    return versionOf(m_file["last_windows_gpu"]);
}

bool FrameworkFacts::hasGpuBuild(const Version& version) const
{
    const Version last = lastOnWindows();
    return !m_platform.isWindows() || last.isNull() || atLeast(last, majorMinor(version));
}

bool FrameworkFacts::worksWithNumpy2(const Version& version) const
{
    return version.isNull() || atLeast(version, versionOf(forPlatform(m_file["numpy2_since"], m_platform)));
}

bool FrameworkFacts::needsAvx(const Version& version) const
{
    return m_file.contains("avx_since") && atLeast(version, versionOf(m_file["avx_since"]));
}

Version FrameworkFacts::msvcRuntime(const Version& version) const
{
    const QJsonValue row = m_file["msvc_runtime"];
    return atLeast(version, versionOf(row["since"])) ? versionOf(row["version"]) : Version();
}

int FrameworkFacts::longestPath(const Version& version) const
{
    return rowFor(m_file["longest_path"], version)["characters"].toInt();
}

Version FrameworkFacts::minCapability() const
{
    return versionOf(m_file["min_capability"]);
}

} // namespace gpuready
