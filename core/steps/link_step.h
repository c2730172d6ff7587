#pragma once

#include "steps/file_change.h"
#include "wording/steps.h"

namespace gpuready {

/// Linux: an unversioned name, such as libcuda.so, in a folder of ours.
class LinkStep : public StepOf<LinkStep, FileWritingStep> {
public:
    static constexpr const char* name = "link";

    LinkStep() = default;
    LinkStep(const QString& path, const QString& target, QString architecture)
        : StepOf({{.path = path, .link = target}}), path(path), target(target), m_architecture(std::move(architecture))
    {
    }

    StepText describe(Platform /*platform*/, Tense /*tense*/) const override
    {
        return {say::addLink(path), {say::to(target)}};
    }

    void affect(Inventory& machine) const override
    {
        // The driver's file is not inspected.
        const LibraryFile* known = machine.file(target);
        LibraryFile file = known ? *known : LibraryFile{.binary = {.architecture = m_architecture}};
        file.path = path;
        machine.put(file, Folder::Role::Toolkit);
    }

    QString path;
    QString target;

private:
    QString m_architecture;
};

} // namespace gpuready
