#include "ui/export/html_parts.h"

#include "core/text/phrase.h"
#include "ui/charts/chart_style.h"

namespace ridgepoint {
namespace {

constexpr const char* styleSheet = R"(
body { margin: 0 auto; padding: 2.5rem 1.25rem; max-width: 54rem; background: #fff; color: #1c2128;
       font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 2.1rem; line-height: 1.2; }
h2 { margin: 2.5rem 0 1rem; padding-bottom: .3rem; border-bottom: 1px solid #b0b2b4; font-size: 1.35rem; }
h3 { margin: 1.75rem 0 .5rem; font-size: 1.05rem; }
h2, h3 { break-after: avoid; }
p { margin: .5rem 0; }
.subtitle, .note, footer { color: #5c636d; }
.subtitle, .lead { font-size: 1.15rem; }
.note, footer { margin: .2rem 0; font-size: .85rem; }
.bullet, .choice { display: list-item; margin-left: 1.25rem; }
.choice { list-style: "○  "; margin-left: 2rem; }
.card { margin: .75rem 0; padding: .5rem 1rem; border-left: 5px solid; background: #f6f7f8; break-inside: avoid; }
.card p { margin: .1rem 0; }
.alarming { color: #c0262d; }
.table { margin: .75rem 0 1.25rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid #e3e5e8; text-align: left; vertical-align: top; }
th { background: #f0f1f3; }
figure { margin: 1.5rem 0 .5rem; break-inside: avoid; }
svg { display: block; width: 100%; height: auto; }
footer { margin-top: 2.5rem; }
.page-break { break-after: page; }
.control { position: sticky; top: 0; padding: .25rem 0; background: inherit; }
.control input { width: 100%; margin: 0; }
.ends { display: flex; justify-content: space-between; }
section figure { margin-top: 0; }
section svg { max-height: calc(100vh - 8rem); min-height: 20rem; }
section .card .lead { font-size: 1rem; }
body:has(.control) { padding-top: .5rem; max-width: 84rem; }
@media (min-width: 56rem) { section:not([hidden]) { display: grid; grid-template-columns: 7fr 3fr; gap: 1rem; } }
.dark, .dark body { background: #14181d; color: #e8ebef; color-scheme: dark; }
.dark .card { background: #20252c; }
.dark .note, .dark footer { color: #a4a8ac; }
.dark .alarming { color: #ff7b7b; }
)";

} // namespace

QString htmlElement(const QString& tag, const std::string& text, const QString& className) {
    const QString attribute = className.isEmpty() ? "" : " class=\"" + className + '"';
    return '<' + tag + attribute + '>' + lineOfText(text).toHtmlEscaped() + "</" + tag + '>';
}

QString cardHtml(const ReportCard& card, Background background) {
    return R"(<div class="card" style="border-color: )" + ChartColours::paper(background).of(card.ink).name() +
           R"("><p>)" + htmlElement("strong", card.title) + "</p>" +
           htmlElement("p", card.headline, card.alarming ? "lead alarming" : "lead") +
           htmlElement("p", card.detail, "note") + "</div>";
}

QByteArray htmlPage(const std::string& title, const QStringList& body, Background background) {
    const std::string language = Phrase("language code of this translation", "en").text();
    const QStringList head{
        "<!DOCTYPE html>",
        "<html lang=\"" + lineOfText(language).toHtmlEscaped() +
            (background == Background::Dark ? R"(" class="dark">)" : "\">"),
        R"(<head><meta charset="utf-8"/><meta name="viewport" content="width=device-width, initial-scale=1"/>)",
        htmlElement("title", title), QString("<style>") + styleSheet + "</style></head><body>"};
    const QStringList foot{htmlElement("footer", "Ridgepoint " RIDGEPOINT_VERSION), "</body></html>\n"};
    return (head + body + foot).join('\n').toUtf8();
}

} // namespace ridgepoint
