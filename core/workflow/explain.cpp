#include "workflow/explain.h"

#include "base/lists.h"
#include "base/text.h"
#include "explainer/explainer.h"
#include "explainer/message_catalog.h"
#include "explainer/pasted_text.h"

#include "scanner/python_finder.h"
#include "wording/explanations.h"

namespace gpuready {
namespace {

Error logTooLarge(const QString& name)
{
    return badInput(say::logTooLarge(name));
}

} // namespace

Result<QList<Finding>> explainLog(Host& host, const QByteArray& bytes, const QString& name)
{
    if (bytes.size() > maxLogBytes)
        return logTooLarge(name);
    const QString text = decodeText(bytes);
    const QStringView start = QStringView(text).left(8192);
    if (std::ranges::count_if(start, [](QChar unit) { return unit.unicode() < 7; }) * 200 > start.size())
        return badInput(say::logIsNoText(name));
    if (QStringView(text).trimmed().isEmpty())
        return badInput(say::logIsEmpty(name));

    QList<Finding> findings = explainText(text);
    if (text.contains(QChar::ReplacementCharacter)) {
        findings.append({Code::Unconfirmed, Severity::Info, say::charactersLost(), say::pasteInstead()});
    }
    for (Finding& finding : findings) {
        if (finding.python.startsWith(u'~'))
            finding.python = host.platform().join(host.places().home, finding.python.mid(1));
        // Pasted text must not make us knock at a server.
        const bool isLocal =
            host.platform().isAbsolute(finding.python) && host.files().driveOf(finding.python) == Drive::Fixed;
        if (const QString interpreter = isLocal ? interpreterIn(host, finding.python) : QString();
            !interpreter.isEmpty())
            finding.python = interpreter;
    }
    return findings;
}

Result<QList<Finding>> explainFile(Host& host, const QString& path)
{
    if (host.files().facts(path).size > maxLogBytes)
        return logTooLarge(path);
    const auto file = host.files().open(path);
    return file ? explainLog(host, (*file)->readAll(), path) : badInput(file.error().message);
}

} // namespace gpuready
