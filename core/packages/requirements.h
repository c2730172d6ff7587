#pragma once

#include "base/result.h"

#include <QStringList>

namespace gpuready {

/// What a course's requirements.txt or environment.yml asks for.
struct Requirements {
    QStringList pip;
    QStringList conda;
    /// Lines that name no package, such as pip's options.
    QStringList skipped;

    static Requirements fromPipFile(QString text);
    /// Fails with BadInput for what is not YAML.
    static Result<Requirements> fromCondaFile(const QString& text);

private:
    void add(QStringList& list, const QString& line);
};

/// "scikit_image" for "scikit-image[data]==0.20.*": lower case, with underscores.
QString packageName(const QString& requirement);

} // namespace gpuready
