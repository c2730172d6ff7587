#pragma once

#include <QStringList>

namespace gpuready {

/// "en" and "zh_CN"
QStringList languages();
/// The one of languages() that suits the user's system.
QString systemLanguage();
QString currentLanguage();
/// Installs our translation and Qt's own. Text made earlier stays as it is.
void useLanguage(const QString& language);

} // namespace gpuready
