#include "ui/learn/homework_dialog.h"

#include "core/lessons/homework.h"
#include "ui/export/export_bytes.h"
#include "ui/export/export_targets.h"
#include "ui/learn/progress.h"
#include "ui/learn/tutor.h"
#include "ui/theme/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDate>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>

namespace ridgepoint {
namespace {

constexpr auto studentKey = "lessons/student";

class HomeworkDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HomeworkDialog)

public:
    HomeworkDialog(Homework kind, const Tutor& tutor, QWidget* parent)
        : QDialog(parent), m_kind(kind), m_list(makeNamed<QComboBox>("lesson")),
          m_student(makeNamed<QLineEdit>("student")),
          m_key(makeButton<QCheckBox>("key", tr("With the &key: answers, solved charts and explanations"))) {
        setObjectName("homeworkDialog");
        setWindowTitle(kind == Homework::Answers ? tr("Export My Answers") : tr("Export a Handout"));
        listLessons(tutor.latestLesson());
        m_student->setText(QSettings().value(studentKey).toString());
        auto* buttons = new QDialogButtonBox;
        buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole)->setObjectName("save");
        buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &HomeworkDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* form = new QFormLayout(this);
        form->setSpacing(10);
        form->addRow(tr("&Lesson"), m_list);
        form->addRow(tr("Your &name"), m_student);
        form->addRow(QString(), m_key);
        form->addRow(buttons);
        form->setRowVisible(m_student, kind == Homework::Answers);
        form->setRowVisible(m_key, kind == Homework::Handout);
    }

private:
    void listLessons(const Lesson* latest) {
        const auto add = [&](const Lesson& lesson, const QString& label) {
            m_lessons.push_back(&lesson);
            m_list->addItem(label);
            if (latest != nullptr && lesson.id == latest->id) {
                m_list->setCurrentIndex(m_list->count() - 1);
            }
        };
        for (const Lesson& lesson : builtInLessons()) {
            add(lesson, numberedTitle(lesson));
        }
        if (latest != nullptr && std::ranges::count(builtInLessons(), latest->id, &Lesson::id) == 0) {
            add(*latest, toQString(latest->title.shown()));
        }
    }

    Report report(const Lesson& lesson) const {
        return m_kind == Homework::Handout
                   ? handoutReport(lesson, m_key->isChecked())
                   : answersReport(lesson, rememberedRecord(lesson), m_student->text().trimmed().toStdString(),
                                   QDate::currentDate().toString(Qt::ISODate).toStdString());
    }

    void save() {
        const Lesson& lesson = *m_lessons.at(static_cast<std::size_t>(m_list->currentIndex()));
        const QString prefix = lesson.id.starts_with("file-") ? QString() : toQString(lesson.id) + '-';
        const char* name = m_kind == Homework::Answers ? "answers" : (m_key->isChecked() ? "key" : "handout");
        if (saveExport(this, {windowTitle(), prefix + name, true, ExportFormat::Pdf},
                       [&](ExportFormat format) { return reportBytes(report(lesson), format); })) {
            QSettings().setValue(studentKey, m_student->text());
            accept();
        }
    }

    Homework m_kind;
    std::vector<const Lesson*> m_lessons;
    QComboBox* m_list;
    QLineEdit* m_student;
    QCheckBox* m_key;
};

} // namespace

void exportHomework(Homework kind, const Tutor& tutor, QWidget* parent) {
    HomeworkDialog(kind, tutor, parent).exec();
}

} // namespace ridgepoint
