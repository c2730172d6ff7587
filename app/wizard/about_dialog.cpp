#include "wizard/about_dialog.h"

#include "common/tr.h"
#include "wizard/widgets/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace gpuready::wizard {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("About gpuready"));
    auto* choice = new QComboBox;
    auto* text = new QPlainTextEdit;
    choice->setAccessibleName(Tr::tr("Licences"));
    text->setAccessibleName(Tr::tr("Licence text"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    connect(choice, &QComboBox::currentIndexChanged, text, [choice, text] {
        QFile file(choice->currentData().toString());
        text->setPlainText(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : file.errorString());
    });
    choice->addItem(Tr::tr("Notices"), QString(":/NOTICES.txt"));
    choice->addItem("gpuready", QString(":/LICENSE"));
    // A package that carries libraries carries their licences beside the program.
    for (const QFileInfo& file : QDir(QCoreApplication::applicationDirPath() + "/licenses").entryInfoList({"*.txt"}))
        choice->addItem(file.completeBaseName(), file.filePath());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(new Text("gpuready " + QCoreApplication::applicationVersion(), Text::Style::Heading));
    column->addWidget(new Text(
        Tr::tr(
            "Free software under the MIT licence. It uses Qt %1 under the GNU LGPL version 3. It is not made or endorsed by NVIDIA.")
            .arg(QString::fromLatin1(qVersion()))));
    column->addWidget(choice);
    column->addWidget(text, 1);
    column->addWidget(buttons);
    resize(parent->size() * 0.8);
}

} // namespace gpuready::wizard
