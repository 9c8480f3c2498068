#include "core/report/slider_page.h"
#include "ui/export/chart_sheet.h"
#include "ui/export/export_bytes.h"
#include "ui/export/html_parts.h"

namespace ridgepoint {
namespace {

// Without it, the page shows its first frame.
constexpr const char* sliderScript = R"(<script>
const slider = document.getElementById("slider");
const frames = document.querySelectorAll("section");
function showFrame() {
  frames.forEach((frame, index) => { frame.hidden = index != slider.value; });
  const value = frames[slider.value].dataset.value;
  document.getElementById("value").textContent = value;
  slider.setAttribute("aria-valuetext", value);
}
slider.addEventListener("input", showFrame);
showFrame();
</script>)";

QString sliderControl(const SliderPage& page) {
    return R"(<div class="control"><p class="lead"><label for="slider">)" + lineOfText(page.setting).toHtmlEscaped() +
           R"(</label>: <strong id="value">)" + lineOfText(page.frames[page.first].value).toHtmlEscaped() +
           QString(R"(</strong></p><input id="slider" type="range" min="0" max="%1" value="%2" autofocus=""/>)")
               .arg(page.frames.size() - 1)
               .arg(page.first) +
           R"(<p class="note ends">)" + htmlElement("span", page.frames.front().value) +
           htmlElement("span", page.frames.back().value) + "</p></div>";
}

/// That of the tallest frame, so that nothing jumps.
PaperSize steadyPaper(const SliderPage& page, PaperSize paper, Background background) {
    double height = 0;
    for (const SliderFrame& frame : page.frames) {
        height = std::max(height, frame.chart ? ChartSheet(*frame.chart, paper, background).inches().height() : 0);
    }
    paper.height = height;
    paper.heightIsFlexible = false;
    return paper;
}

} // namespace

QByteArray sliderHtml(const Figure& figure, const ExportOptions& options) {
    const SliderPage page = sliderPage(figure, options.slider);
    const Background background = figure.edits().background;
    const PaperSize paper = steadyPaper(page, options.paper.with(figure.edits()), background);
    QStringList body{sliderControl(page)};
    for (std::size_t index = 0; index < page.frames.size(); ++index) {
        const SliderFrame& frame = page.frames[index];
        body << "<section data-value=\"" + lineOfText(frame.value).toHtmlEscaped() +
                    (index == page.first ? "\">" : "\" hidden=\"\">");
        body << (frame.chart
                     ? "<figure>" +
                           QString::fromUtf8(
                               ChartSheet(*frame.chart, paper, background).svg(QString("frame%1-").arg(index + 1))) +
                           "</figure>"
                     : htmlElement("p", frame.problem, "lead alarming"));
        body << "<div>";
        for (const ReportCard& card : frame.verdicts) {
            body << cardHtml(card, background);
        }
        body << "</div></section>";
    }
    return htmlPage(page.title, body << sliderScript, background);
}

} // namespace ridgepoint
