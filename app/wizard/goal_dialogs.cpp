#include "wizard/goal_dialogs.h"

#include "archives/kit.h"
#include "common/tr.h"
#include "planner/setup_plan.h"
#include "wizard/widgets/buttons.h"
#include "wizard/widgets/choose_path.h"
#include "wizard/widgets/text.h"
#include "workflow/goals/kit_goal.h"
#include "workflow/goals/setup_goal.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace gpuready::wizard {
namespace {

struct Form {
    QDialog* dialog;
    QFormLayout* rows;
    QPushButton* onward;
};

Form makeForm(const QString& title, const QString& introduction, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const Form form{dialog, new QFormLayout,
                    buttons->addButton(Tr::tr("Show the &plan"), QDialogButtonBox::AcceptRole)};
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->setSpacing(12);
    column->addWidget(new Text(introduction));
    column->addLayout(form.rows);
    column->addStretch();
    column->addWidget(buttons);
    dialog->resize(parent->window()->width() * 4 / 5, parent->fontMetrics().height() * 17);
    return form;
}

/// Without a filter it is for a folder.
QLineEdit* addPathRow(const Form& form, const QString& label, const QString& filter)
{
    auto* path = new QLineEdit;
    path->setObjectName("path");
    path->setAccessibleName(label);
    path->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form.rows->addRow(label, row({path, makeButton("browse", Tr::tr("&Browse…"), [path, label, filter] {
                                      choosePath(path, label, filter,
                                                 [path](const QString& chosen) { path->setText(chosen); });
                                  })}));
    return path;
}

/// Explorer's "Copy as path" adds quotes.
QString pathIn(const QLineEdit* edit)
{
    return edit->text().remove(u'"').trimmed();
}

} // namespace

QDialog* makeSetupDialog(Session& session, const Program* like, QWidget* parent)
{
    const Form form = makeForm(
        Tr::tr("New environment"),
        Tr::tr(
            "gpuready picks the newest Python, framework, CUDA and cuDNN that your card and driver can run. Your other environments stay as they are."),
        parent);
    auto* framework = new QComboBox;
    for (const FrameworkFacts& facts : session.workspace().catalog().setupFrameworks())
        framework->addItem(facts.title(), facts.name());
    framework->setCurrentIndex(std::max(0, framework->findData(like ? like->frameworks.value(0).name : QString())));
    auto* version = new QLineEdit;
    version->setPlaceholderText(Tr::tr("The newest that works"));
    version->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d+\.\d+(\.\d+)?)"), version));
    form.rows->addRow(Tr::tr("&Framework:"), framework);
    form.rows->addRow(Tr::tr("&Version:"), version);
    QLineEdit* file =
        addPathRow(form, Tr::tr("Your course's list:"), "requirements.txt, environment.yml (*.txt *.yml *.yaml)");
    file->setPlaceholderText(Tr::tr("Optional: requirements.txt or environment.yml"));
    auto* sibling =
        new QCheckBox(Tr::tr("&Also install the other packages of the selected Python, and add a Jupyter kernel"));
    sibling->setEnabled(like != nullptr);
    form.rows->addRow(sibling);
    QObject::connect(form.dialog, &QDialog::accepted, &session,
                     [=, &session, python = like ? like->executable : QString()] {
                         session.setGoal(setupGoal({framework->currentData().toString(), parseVersion(version->text()),
                                                    pathIn(file), sibling->isChecked() ? python : QString()}));
                     });
    return form.dialog;
}

QDialog* makeKitDialog(Session& session, QWidget* parent)
{
    const Form form = makeForm(
        Tr::tr("Class kit"),
        Tr::tr(
            "A kit is a folder on a USB stick or a share, with the libraries that the frameworks on this computer need. Classmates repair from it without a network.") +
            "\n\n" + Kit::terms(),
        parent);
    QLineEdit* folder = addPathRow(form, Tr::tr("Folder:"), {});
    auto* wheels = new QCheckBox(Tr::tr("&Also fetch the frameworks' wheels with pip"));
    form.rows->addRow(wheels);
    form.onward->setEnabled(false);
    const Platform platform = session.workspace().host().platform();
    QObject::connect(folder, &QLineEdit::textChanged, form.onward,
                     [=] { form.onward->setEnabled(platform.isAbsolute(pathIn(folder))); });
    QObject::connect(form.dialog, &QDialog::accepted, &session,
                     [=, &session] { session.setGoal(kitGoal(platform.clean(pathIn(folder))), wheels->isChecked()); });
    return form.dialog;
}

} // namespace gpuready::wizard
