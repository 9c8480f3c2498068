#include "ui/export/chart_sheet.h"

#include "ui/charts/svg_groups.h"

#include <QBuffer>
#include <QFontInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ridgepoint {
namespace {

/// Paper is laid out in units so small that the type of a chart is this many high, and rounding to them is invisible.
constexpr double paperEm = 32;

double unitsPerInchOf(const Chart& chart, const PaperSize& paper) {
    return paperEm * std::max(pointsPerInch / paper.typeSize, (leastChartWidth(chart) + 0.01) / paper.width);
}

ChartStyle styleFor(const PaperSize& paper, Background background = Background::White) {
    ChartStyle style = paperStyle(background);
    style.keepsType = paper.typeIsChosen;
    return style;
}

QSizeF inchesFor(const Chart& chart, const PaperSize& paper) {
    const double scale = unitsPerInchOf(chart, paper);
    const QSizeF wanted(paper.width, paper.height);
    return paper.heightIsFlexible
               ? QSizeF(paper.width, naturalChartHeight(chart, styleFor(paper), wanted * scale) / scale)
               : wanted;
}

} // namespace

ChartStyle paperStyle(Background background) {
    QFont font(QFontInfo(QGuiApplication::font()).family());
    font.setHintingPreference(QFont::PreferNoHinting); // so that text scales in step with the rest
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setLetterSpacing(QFont::AbsoluteSpacing,
                          1.0 / 64); // turns ligatures off, so that a search in a PDF finds "fit"
    return {ChartColours::paper(background), font, paperEm, Medium::Paper};
}

void preparePdf(QPdfWriter& writer, const QString& title, QSizeF inches) {
    writer.setTitle(title);
    writer.setCreator("Ridgepoint " RIDGEPOINT_VERSION);
    writer.setPageSize(QPageSize(inches * pointsPerInch, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
}

ChartSheet::ChartSheet(Chart chart, const PaperSize& paper, Background background)
    : m_chart(std::move(chart)), m_inches(inchesFor(m_chart, paper)),
      m_layout(layOutChart(m_chart, styleFor(paper, background), m_inches * unitsPerInchOf(m_chart, paper))) {}

ChartSheet::ChartSheet(const Figure& figure, const PaperSize& paper)
    : ChartSheet(figure.chart(), paper.with(figure.edits()), figure.edits().background) {}

double ChartSheet::typeSize() const {
    return m_layout.style.em / m_layout.size.width() * m_inches.width() * pointsPerInch;
}

QImage ChartSheet::image(double dpi) const {
    requireDrawable(m_inches.width() * dpi, m_inches.height() * dpi);
    const ChartColours& colours = m_layout.style.colours;
    QImage image(pixels(dpi), colours.isTransparent() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(colours.isTransparent() ? QColor(Qt::transparent) : colours.background());
    {
        ChartCanvas canvas(image);
        draw(canvas, dpi);
    }
    const int dotsPerMetre = qRound(1000 * dpi / millimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray ChartSheet::pdf() const {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&file);
        preparePdf(writer, lineOfText(m_chart.title), m_inches);
        ChartCanvas canvas(writer);
        draw(canvas, writer.resolution());
    }
    return file.data();
}

QByteArray ChartSheet::svg(const QString& idPrefix) const {
    QStringList seriesNames;
    QBuffer file;
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setSize(m_layout.size.toSize());
    generator.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiX()); // or the text shrinks
    {
        ChartCanvas canvas(generator, &seriesNames);
        ChartPlot().draw(canvas, m_chart, m_layout);
    }
    // Qt's own head has no room for a size on paper, and leaves the title unescaped.
    const QString head =
        QString(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                R"(width="%1mm" height="%2mm" viewBox="0 0 %3 %4" role="img">)")
            .arg(m_inches.width() * millimetresPerInch)
            .arg(m_inches.height() * millimetresPerInch)
            .arg(m_layout.size.width())
            .arg(m_layout.size.height()) +
        "\n<title>" + lineOfText(m_chart.title).toHtmlEscaped() + "</title>\n";
    const QByteArray family = "font-family=\"" + m_layout.style.regular.font().family().toUtf8();
    QByteArray body = (groupedBySeries(QString::fromUtf8(file.data()), seriesNames, idPrefix) + "</svg>\n").toUtf8();
    return head.toUtf8() + body.replace(family + '"', family + ", sans-serif\"");
}

void ChartSheet::draw(ChartCanvas& canvas, double unitsPerInch) const {
    const double scale = unitsPerInch * m_inches.width() / m_layout.size.width();
    canvas.painter().save();
    canvas.painter().scale(scale, scale);
    ChartPlot().draw(canvas, m_chart, m_layout);
    canvas.painter().restore();
}

} // namespace ridgepoint
