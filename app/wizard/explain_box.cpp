#include "wizard/explain_box.h"

#include "common/tr.h"
#include "host/file_tools.h"
#include "report/report.h"
#include "wizard/pages/page.h"
#include "wizard/report_dialogs.h"
#include "wizard/widgets/buttons.h"
#include "wizard/widgets/dialogs.h"
#include "wizard/widgets/text.h"
#include "workflow/explain.h"

#include <QDir>
#include <QMimeData>

namespace gpuready::wizard {

ExplainBox::ExplainBox(Session& session) : m_session(session)
{
    setPlaceholderText(Tr::tr("Paste an error message here, or drop a log or a report"));
    setAccessibleName(placeholderText());
    setTabChangesFocus(true);
    setFixedHeight(fontMetrics().height() * 2 + 4);
}

bool ExplainBox::canInsertFromMimeData(const QMimeData* data) const
{
    return data->hasUrls() || data->hasText();
}

/// The text is not inserted, since it may have megabytes.
void ExplainBox::insertFromMimeData(const QMimeData* data)
{
    if (const QUrl url = data->urls().value(0); url.isLocalFile())
        explainFile(QDir::toNativeSeparators(url.toLocalFile()));
    else
        explainText(data->text());
}

void ExplainBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPlainTextEdit::keyPressEvent(event);
    else if (document()->isEmpty())
        event->ignore();
    else
        explainText(toPlainText());
}

void ExplainBox::dropEvent(QDropEvent* event)
{
    // Never a move: the file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    insertFromMimeData(event->mimeData());
}

void ExplainBox::explainText(const QString& text)
{
    m_session.ask(
        this,
        [text](const Workspace& workspace, Task& /*task*/) {
            return explainLog(workspace.host(), text.toUtf8(), Tr::tr("The input"));
        },
        [this](const auto& findings) { showAnswer(findings); });
}

void ExplainBox::explainFile(const QString& path)
{
    const auto read = [path](const Workspace& workspace, Task& /*task*/) {
        const bool isReport = Report::isOne(FileTools(workspace.host()).read(path).valueOr({}));
        return isReport ? std::nullopt : std::optional(gpuready::explainFile(workspace.host(), path));
    };
    m_session.ask(this, read, [this, path](const auto& findings) {
        findings ? showAnswer(*findings) : showReportFile(m_session, path, window());
    });
}

void ExplainBox::showAnswer(const Result<QList<Finding>>& findings)
{
    const QString title = Tr::tr("What the message means");
    if (!findings) {
        showInDialog(title, new MarkedText(Mark::Bad, findings.error().message), {}, window());
        return;
    }
    const QString python = findings->first().python;
    auto* content = new Column;
    content->add(findingsView(*findings));
    content->add(
        new Text(python.isEmpty() ? QString() : Tr::tr("The message comes from %1").arg(python), Text::Style::Muted));
    QPushButton* check =
        makeButton("checkThat", python.isEmpty() ? Tr::tr("Chec&k this computer") : Tr::tr("Chec&k that Python"),
                   [this, content, python] {
                       content->window()->close();
                       m_session.addPython(python);
                   });
    if (findings->first().severity == Severity::Error)
        emphasize(check);
    showInDialog(title, content, {check}, window())->resize(window()->width() * 4 / 5, window()->height() * 3 / 5);
}

} // namespace gpuready::wizard
