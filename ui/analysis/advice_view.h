#pragma once

#include "core/advice/advice.h"
#include "ui/document/document.h"

#include <QScrollArea>

class QVBoxLayout;

namespace ridgepoint {

class AdviceRow;
class TextLabel;

/// A list of advice under the headings of its kinds. The arrow keys move through its rows, which edit the document.
class AdviceView : public QScrollArea {
    Q_OBJECT

public:
    /// The figure that each row starts with. A speed-up says little against a job that cannot run.
    enum class Lead { Speedup, Time };

    explicit AdviceView(Document& document, QWidget* parent = nullptr);

    /// `job` is the scenario that the advice is for: the buttons work only while that is the selected one.
    void setAdvice(const Scenario& job, AdviceList advice, Lead lead);
    void showMessage(const QString& message, bool isError);
    const AdviceList& advice() const { return m_advice; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct KindSection {
        TextLabel* heading = nullptr;
        QVBoxLayout* layout = nullptr;
        std::vector<AdviceRow*> rows; // reused, so that a change of figures does not rebuild widgets
    };

    void showKind(AdviceKind kind, Lead lead);
    AdviceRow* addRow(KindSection& section);
    std::vector<AdviceRow*> shownRows() const;
    void makeCurrent(const AdviceRow* current);
    void moveTo(AdviceRow& row);
    void take(Advice advice, bool asNewScenario);

    Document& m_document;
    Scenario m_job;
    AdviceList m_advice;
    std::string m_currentChange; // that the user last went to, which stays current while it is listed
    TextLabel* m_summary;
    EnumArray<AdviceKind, KindSection> m_sections;
};

} // namespace ridgepoint
