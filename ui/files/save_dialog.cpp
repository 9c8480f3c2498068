#include "ui/files/save_dialog.h"

#include "ui/theme/messages.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace ridgepoint {
namespace {

/// The context of this file's translations.
struct SaveDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)
};

bool mayReplace(QWidget* parent, const QFileInfo& file) {
    TextMessageBox question(parent, QMessageBox::Warning, SaveDialog::tr("Replace %1?").arg(file.fileName()),
                            SaveDialog::tr("A file of that name exists already."));
    question.setStandardButtons(QMessageBox::Yes | QMessageBox::No);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

} // namespace

QString askWhereToSave(QWidget* parent, const SaveQuestion& question) {
    QStringList filters;
    QStringList suffixes;
    for (const FileType& type : question.types) {
        filters << type.label + " (*." + type.suffixes.join(" *.") + ')';
        suffixes << type.suffixes;
    }
    QFileDialog dialog(parent, question.title, question.folder);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters.at(question.offered));
    dialog.selectFile(question.baseName + '.' + question.types.at(question.offered).suffixes.front());
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        if (suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            return path;
        }
        // Qt's own default suffix takes whatever follows a dot for one.
        const qsizetype selected = std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()));
        path += (path.endsWith('.') ? "" : ".") + question.types.at(selected).suffixes.front();
        if (const QFileInfo file(path); !file.exists() || mayReplace(parent, file)) {
            return path;
        }
    }
    return {};
}

} // namespace ridgepoint
