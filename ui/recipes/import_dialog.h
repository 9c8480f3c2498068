#pragma once

#include "core/recipes/job_import.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QScrollArea;

namespace ridgepoint {

class TextLabel;

/// Asks for what no recipe says, and shows what was read, what was assumed, and what has no setting.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `sources` must have the scenario that is being described.
    ImportDialog(ImportSources sources, QWidget* parent);

    const ImportSources& sources() const { return m_sources; }
    /// Once the dialog is accepted.
    const ImportedJob& job() const { return *m_job; }
    /// As it was typed, or else the log's. May be empty.
    QString rate() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLineEdit* makeField(const QString& name, const QString& help);
    QLayout* makeQuestions();
    QLayout* makeButtons();
    void listDevices();
    void chooseModel();
    void takeModel(const Model& model);
    void addFiles(const QStringList& paths);
    ImportedJob answeredJob() const;
    void refresh();
    void showJob(const ImportedJob& job);

    ImportSources m_sources;
    std::optional<ImportedJob> m_job;
    std::vector<Device> m_devices; // of the list
    QString m_modelQuery;
    TextLabel* m_title;
    TextLabel* m_answer;
    QFormLayout* m_questions = nullptr;
    QPushButton* m_model;
    QComboBox* m_device;
    QLineEdit* m_count;
    QLineEdit* m_samples;
    QLineEdit* m_average;
    QLineEdit* m_rate;
    QScrollArea* m_findings;
    QPushButton* m_accept;
};

} // namespace ridgepoint
