#include "common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace gpuready {
namespace {

constexpr const char* languageProperty = "gpureadyLanguage";

} // namespace

QStringList languages()
{
    return {"en", "zh_CN"};
}

QString systemLanguage()
{
    const bool chinese = QLocale::system().uiLanguages().value(0).startsWith("zh");
    return chinese ? QString("zh_CN") : QString("en");
}

QString currentLanguage()
{
    return QCoreApplication::instance()->property(languageProperty).toString();
}

void useLanguage(const QString& language)
{
    QCoreApplication* application = QCoreApplication::instance();
    application->setProperty(languageProperty, language);
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == "en")
        return;

    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(application);
        if (translator->load(name + u'_' + language, folder))
            QCoreApplication::installTranslator(translator);
    };
    install("gpuready", ":/translations");
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace gpuready
