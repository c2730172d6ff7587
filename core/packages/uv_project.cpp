#include "packages/uv_project.h"

#include "base/lists.h"
#include "base/structured_text.h"
#include "packages/requirements.h"
#include "packages/version_limits.h"

#include <QJsonObject>
#include <QUrl>

namespace gpuready {

namespace {

QString nameOfIndex(const WheelSet& build, const QString& index)
{
    return packageName(build.packages.value(0)) + u'-' + packageName(index.section(u'/', -1));
}

/// uv looks at the sources of a project's own dependencies alone.
QStringList namesToRedirect(const QJsonValue& project, const WheelSet& build)
{
    const QStringList dependencies = stringsOf(project["project"]["dependencies"]);
    const QStringList withSource = listOf(project["tool"]["uv"]["sources"].toObject().keys(), packageName);
    QStringList names;
    for (const QString& package : build.packages) {
        const QString name = packageName(package);
        const QString* asked = findIf(dependencies, [&](const QString& one) { return packageName(one) == name; });
        if (!asked && names.isEmpty())
            return {};
        if (!asked)
            continue;
        const QString version = pinnedVersion(package);
        if (withSource.contains(name) || (!version.isEmpty() && !isWithin(version, limitsIn(*asked))))
            return {};
        names.append(name);
    }
    return names;
}

} // namespace

std::optional<QByteArray> withIndexNamed(const QByteArray& project, const WheelSet& build, const QString& index)
{
    const QStringList names = namesToRedirect(readToml(decodeText(project)).valueOr({}), build);
    if (index.isEmpty() || names.isEmpty())
        return {};
    const QString lineEnd = project.contains("\r\n") ? QString("\r\n") : QString("\n");
    const auto bytesOf = [&](QString text) { return text.replace(u'\n', lineEnd).toUtf8(); };
    const QString indexName = nameOfIndex(build, index);

    // A classmate's Mac has no such build, and has to go on working.
    QString sources;
    for (const QString& name : names)
        sources += QString("\n%1 = [{ index = \"%2\", marker = \"sys_platform != 'darwin'\" }]").arg(name, indexName);
    const QByteArray header = "[tool.uv.sources]";
    QByteArray edited = project;
    if (!edited.contains('\n' + header))
        edited += bytesOf("\n") + header + bytesOf("\n");
    edited.insert(edited.indexOf('\n' + header) + 1 + header.size(), bytesOf(sources));
    edited += bytesOf(QString("\n[[tool.uv.index]]\nname = \"%1\"\nurl = \"%2\"\nexplicit = true\n")
                          .arg(indexName, QUrl(index).toString(QUrl::FullyEncoded)));

    // The file may have these tables in another spelling, which the added lines then break.
    const QJsonValue reread = readToml(decodeText(edited)).valueOr({});
    if (!reread["tool"]["uv"]["sources"][names.first()].isArray())
        return {};
    return edited;
}

QStringList uvAddCommand(const WheelSet& build, const QString& index)
{
    QStringList command = QStringList{"uv", "add"} + build.packages + build.limits;
    if (!index.isEmpty())
        command << "--index" << nameOfIndex(build, index) + u'=' + index;
    return command;
}

} // namespace gpuready
