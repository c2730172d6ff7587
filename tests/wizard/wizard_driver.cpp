#include "wizard/wizard_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextEdit>

namespace gpuready::test {

WizardDriver::WizardDriver(FakeHost& host, const Request& options, bool fixPath)
    : m_workspace(host.workspace()), m_launcher(m_workspace, options)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_launcher.open(fixPath);
}

QWidget& WizardDriver::front() const
{
    QWidget* last = &window();
    for (QDialog* dialog : window().findChildren<QDialog*>())
        last = dialog->isVisible() ? dialog : last;
    return *last;
}

bool WizardDriver::reaches(const QString& page) const
{
    const bool reached = QTest::qWaitFor([&] { return window().windowTitle() == page + " - gpuready"; }, 20000);
    // Lets the layout settle.
    QTest::qWait(20);
    return reached;
}

QAbstractButton* WizardDriver::findButton(const QString& text) const
{
    for (QAbstractButton* button : front().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove(u'&').startsWith(text))
            return button;
    }
    return nullptr;
}

bool WizardDriver::click(const QString& text) const
{
    QAbstractButton* button = findButton(text);
    if (button)
        QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    QCoreApplication::sendPostedEvents(button, QEvent::MetaCall);
    return button != nullptr;
}

bool WizardDriver::next(const QString& page) const
{
    return click(window().button(QWizard::NextButton)->text().remove(u'&')) && reaches(page);
}

bool WizardDriver::choose(const QString& path) const
{
    auto* dialog = qobject_cast<QFileDialog*>(&front());
    if (!dialog)
        return false;
    // The dialog browses the real disk, where a path of the machine in memory does not exist.
    emit dialog->fileSelected(path);
    dialog->reject();
    return true;
}

void WizardDriver::drop(const QString& path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
    QDragEnterEvent enter(Point(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window().currentPage(), &enter);
    QApplication::sendEvent(window().currentPage(), &release);
}

void WizardDriver::paste(const QString& text) const
{
    QApplication::clipboard()->setText(text);
    child<QPlainTextEdit>().paste();
}

QString WizardDriver::text() const
{
    QStringList texts;
    for (const QTextEdit* block : front().findChildren<QTextEdit*>()) {
        if (block->isVisible())
            texts.append(block->toPlainText());
    }
    return texts.join(u'\n');
}

} // namespace gpuready::test
