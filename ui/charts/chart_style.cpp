#include "ui/charts/chart_style.h"

#include <QHash>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

QFont sized(QFont font, double pixelSize, bool bold) {
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setBold(bold);
    return font;
}

} // namespace

Typeface::Typeface(const QFont& font, double pixelSize, bool bold)
    : m_font(sized(font, pixelSize, bold)), m_metrics(m_font), m_fontHash(qHash(m_font)) {}

double Typeface::width(const QString& text) const {
    // Shaping text is a large part of a repaint, and most labels outlast many repaints.
    constexpr qsizetype mostRemembered = 2000;
    thread_local QHash<std::pair<std::size_t, QString>, double> widths;
    if (widths.size() > mostRemembered) {
        widths.clear();
    }
    double& width = widths[{m_fontHash, text}];
    if (width == 0) {
        width = m_metrics.horizontalAdvance(text);
    }
    return width;
}

QStringList Typeface::wrapped(const QString& text, double width) const {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    static const QRegularExpression flag(R"((?<!\S)--?\w\S*)");
    QString unbroken = text;
    for (const QRegularExpressionMatch& match : flag.globalMatch(text)) {
        unbroken.replace(match.capturedStart(), match.capturedLength(), match.captured().replace('-', '_'));
    }
    QTextLayout layout(unbroken, m_font);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QString Typeface::elided(const QString& text, double width) const {
    if (this->width(text) <= width + 0.5) {
        return text;
    }
    // Long names tend to differ in their last word, so that stays if it is short.
    const QString tail = text.mid(std::max<qsizetype>(0, text.lastIndexOf(' ')));
    const double tailWidth = this->width(tail);
    return tailWidth < 0.3 * width
               ? m_metrics.elidedText(text.chopped(tail.size()), Qt::ElideRight, width - tailWidth) + tail
               : m_metrics.elidedText(text, Qt::ElideRight, width);
}

void Typeface::drawLines(QPainter& painter, const QStringList& lines, QPointF topLeft, const QColor& colour,
                         Qt::Alignment alignment) const {
    painter.setFont(m_font);
    painter.setPen(colour);
    QPointF start = topLeft + QPointF(0, linePitch() / 2 + baseline());
    for (const QString& line : lines) {
        painter.drawText(start - QPointF(alignment == Qt::AlignRight ? width(line) : 0, 0), line);
        start.ry() += linePitch();
    }
}

ChartStyle::ChartStyle(const ChartColours& chartColours, const QFont& font, double typeSize, Medium chartMedium)
    : colours(chartColours), medium(chartMedium), em(std::round(typeSize)), regular(font, em, false),
      bold(font, em, true), heading(font, 1.3 * em, true), fine(font, 0.85 * em, false) {}

ChartStyle ChartStyle::withTypeSize(double typeSize) const {
    ChartStyle resized(colours, regular.font(), typeSize, medium);
    resized.keepsType = keepsType;
    return resized;
}

double ChartStyle::hairline() const {
    return medium == Medium::Paper ? em / 16 : std::max(1.0, std::floor(em / 12));
}

QColor ChartStyle::colour(Ink ink, Emphasis emphasis) const {
    return emphasis == Emphasis::Faint ? colours.tint(colours.of(ink), 0.6) : colours.of(ink);
}

QPen ChartStyle::pen(Ink ink, Emphasis emphasis, LineStyle lineStyle) const {
    const double width = emphasis == Emphasis::Faint ? hairline() : em * (emphasis == Emphasis::Strong ? 0.2 : 0.135);
    QPen result(colour(ink, emphasis), width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (lineStyle == LineStyle::Dashed) {
        result.setDashPattern({0.42 * em / width, 0.28 * em / width});
    }
    return result;
}

QString lineOfText(const std::string& text) {
    QString line = QString::fromStdString(text);
    std::ranges::replace_if(
        line,
        [](QChar letter) {
            return letter.category() == QChar::Other_Control || letter.isNonCharacter() || letter.isSpace();
        },
        QChar(' '));
    return line;
}

} // namespace ridgepoint
