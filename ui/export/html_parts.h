#pragma once

#include "core/report/report.h"

#include <QStringList>

// What the report and the slider's page share. Each is one file that needs no other.
namespace ridgepoint {

/// With its text escaped.
QString htmlElement(const QString& tag, const std::string& text, const QString& className = {});
QString cardHtml(const ReportCard& card, Background background = Background::White);

QByteArray htmlPage(const std::string& title, const QStringList& body, Background background = Background::White);

} // namespace ridgepoint
