#pragma once

#include <QStringList>

class QWidget;

namespace ridgepoint {

struct FileType {
    QString label;
    QStringList suffixes; // without their dots, the usual one first
};

struct SaveQuestion {
    QString title;
    QString folder;
    QString baseName;
    QList<FileType> types;
    qsizetype offered = 0; // an index into the types
};

/// A path that ends in a suffix of one of the types. Any other name, such as "llama-3.1-8b", gets that of the type
/// that is selected. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const SaveQuestion& question);

} // namespace ridgepoint
