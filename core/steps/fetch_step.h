#pragma once

#include "base/text.h"
#include "steps/step.h"
#include "wording/steps.h"

namespace gpuready {

/// Downloads an archive unless it is there, and unpacks it into the staging folder. These steps run together and
/// before all others, which are then planned again from the real files.
class FetchStep : public StepOf<FetchStep> {
public:
    static constexpr const char* name = "fetch";

    FetchStep() = default;
    FetchStep(const Archive& archive, const Catalog& catalog, const QString& mirror) : archive(archive)
    {
        if (!archive.download)
            return;
        urls = catalog.urls(*archive.download, mirror);
        m_license = catalog.license(archive.download->provides.value(0));
    }

    Phase phase() const override { return Phase::Fetch; }

    StepText describe(Platform platform, Tense /*tense*/) const override
    {
        const QString file = platform.fileName(archive.path);
        if (!archive.download || archive.cached)
            return {say::unpack(file), {say::from(archive.path)}};
        const QString size = archive.download->size > 0 ? sizeText(archive.download->size) : say::sizeUnknown();
        StepText text{say::download(file, size), {say::from(urls.value(0))}};
        if (archive.download->sha256.isEmpty())
            text.details.append(say::noChecksum());
        return text;
    }

    Needs needs() const override
    {
        if (!archive.download)
            return {};
        const qint64 packed = archive.download->size;
        // NVIDIA's libraries pack to about half their size.
        const qint64 unpacked = packed * 2;
        if (archive.cached)
            return {.hasUnknownSize = packed == 0, .stagingBytes = unpacked, .keptBytes = unpacked};
        return {.network = true,
                .downloadBytes = packed,
                .hasUnknownSize = packed == 0,
                .stagingBytes = packed + unpacked,
                .keptBytes = unpacked,
                .licenses = {m_license}};
    }

    Archive archive;
    /// Tried in order.
    QStringList urls;

private:
    License m_license;
};

} // namespace gpuready
