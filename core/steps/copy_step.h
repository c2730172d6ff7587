#pragma once

#include "steps/file_change.h"

namespace gpuready {

struct FileCopy {
    QString from;
    QString to;
    /// 0 for a file that is still to be downloaded.
    qint64 size = 0;
    bool replaces = false;
    /// The archive that holds it. Until that is unpacked, `from` is only a prediction.
    QString archive;
    /// It goes into a toolkit that only an administrator can write.
    bool isElevated = false;
    /// What the copy will be, unless it is a header or an import library.
    std::optional<LibraryFile> library;
    Folder::Role roleOfFolder = Folder::Role::Toolkit;
};

/// Libraries from one place into one folder.
class CopyStep : public StepOf<CopyStep, FileWritingStep> {
public:
    static constexpr const char* name = "copy";

    explicit CopyStep(const QList<FileCopy>& copies = {});
    /// One step for each origin and destination. cuDNN's headers stay with the cuDNN before them.
    static QList<CopyStep> grouped(const QList<FileCopy>& copies, Platform platform);

    Phase phase() const override { return needs().administrator ? Phase::Elevated : Phase::Files; }
    StepText describe(Platform platform, Tense tense) const override;
    Needs needs() const override;
    void affect(Inventory& machine) const override;
    bool isCoveredBy(const Steps& approved, Platform platform) const override;

    QList<FileCopy> copies;
};

/// Of all the CopySteps.
QList<FileCopy> copiesIn(const Steps& steps);
/// Whether consent to `shown` and to the downloads among `approved` is consent to this copy.
bool wasShown(const FileCopy& copy, const QList<FileCopy>& shown, const Steps& approved, Platform platform);

} // namespace gpuready
