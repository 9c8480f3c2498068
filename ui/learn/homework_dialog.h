#pragma once

class QWidget;

namespace ridgepoint {

class Tutor;

enum class Homework { Answers, Handout };

/// Asks which lesson, and for the student's name or whether to add the key. Then saves a PDF or an HTML page.
void exportHomework(Homework kind, const Tutor& tutor, QWidget* parent);

} // namespace ridgepoint
