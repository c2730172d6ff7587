#pragma once

#include "support/fake_host.h"
#include "wizard/launcher.h"

namespace gpuready::test {

/// Opens the real wizard on a machine in memory, and works it as a person would.
class WizardDriver {
public:
    explicit WizardDriver(FakeHost& host, const Request& options = {.offline = true}, bool fixPath = false);

    wizard::Wizard& window() const { return m_launcher.window(); }
    /// The open dialog, or else the wizard.
    QWidget& front() const;

    /// Waits for the page of this name, as the title gives it.
    bool reaches(const QString& page) const;
    /// Clicks the visible, enabled button with this text. False if there is none.
    bool click(const QString& text) const;
    bool offers(const QString& text) const { return findButton(text) != nullptr; }
    /// Clicks the wizard's own onward button, and waits for a page.
    bool next(const QString& page) const;
    /// Picks this path in the file dialog that is opening.
    bool choose(const QString& path) const;
    void drop(const QString& path) const;
    /// Into the box on the first page, through the clipboard.
    void paste(const QString& text) const;
    /// All the text that is showing in front.
    QString text() const;

    template <typename Widget>
    Widget& child(const QString& name = {}) const
    {
        return *window().currentPage()->findChild<Widget*>(name);
    }

private:
    QAbstractButton* findButton(const QString& text) const;

    Workspace m_workspace;
    wizard::Launcher m_launcher;
};

} // namespace gpuready::test
