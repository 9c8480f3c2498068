#include "ui/charts/chart_colours.h"

#include "core/cost/work/cargo.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace ridgepoint {
namespace {

struct Shades {
    QRgb onLight;
    QRgb onDark;
};

// After Okabe and Ito's hues for colour-blind readers, with violet and olive in place of their yellow and black.
constexpr std::array<Shades, 8> scenarioShades{{{0x0072b2, 0x4aa3e8},
                                                {0xd55e00, 0xf5853b},
                                                {0x009e73, 0x2fc79b},
                                                {0xcc79a7, 0xeb9cc8},
                                                {0xe69f00, 0xf2cf4a},
                                                {0x4b2e91, 0x9d83f0},
                                                {0x56b4e9, 0xa5e1f7},
                                                {0x5c5a2e, 0xb5b28a}}};

// Neighbours in a stacked bar differ in lightness, so that they stay apart in grey print.
constexpr std::array<Shades, 5> limitShades{
    {{0x33507a, 0x5c82bd}, {0xf0b64d, 0xe8b95c}, {0x9c4f8b, 0xb765a5}, {0x6fbfae, 0x7fcfbe}, {0xb9bec7, 0x717884}}};
constexpr std::array<Shades, 7> memoryShades{{{0x2f4b6e, 0x4f76a8},
                                              {0x9cc3e0, 0xaacfea},
                                              {0x6a5aa3, 0x8471c4},
                                              {0x7cc7b2, 0x7fcfbe},
                                              {0xf2d28b, 0xf5dda6},
                                              {0x7d8590, 0x646b77},
                                              {0xc3c8d0, 0x9aa1ad}}};
constexpr Shades inputShades{0xb5533c, 0xd9826b};
constexpr Shades alertShades{0xc0262d, 0xff7b7b};

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

/// As WCAG 2 defines it, with a plain gamma.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        return 0.05 + 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
               0.0722 * std::pow(colour.blueF(), 2.2);
    };
    const double ratio = luminance(a) / luminance(b);
    return std::max(ratio, 1 / ratio);
}

} // namespace

ChartColours::ChartColours(const QColor& background, const QColor& text)
    : m_background(background), m_text(text), m_dark(background.lightness() < text.lightness()) {}

ChartColours::ChartColours(const QPalette& palette)
    : ChartColours(palette.color(QPalette::Active, QPalette::Base), palette.color(QPalette::Active, QPalette::Text)) {}

ChartColours ChartColours::paper(Background background) {
    ChartColours colours = background == Background::Dark ? ChartColours(QColor(0x14181d), QColor(0xe8ebef))
                                                          : ChartColours(Qt::white, QColor(0x1c2128));
    colours.m_isTransparent = background == Background::Transparent;
    return colours;
}

QColor ChartColours::mutedText() const {
    return tint(m_text, 0.68);
}

QColor ChartColours::grid() const {
    return tint(m_text, 0.09);
}

QColor ChartColours::axis() const {
    return tint(m_text, 0.35);
}

QColor ChartColours::of(Ink ink) const {
    const auto shade = [this](Shades shades) { return QColor(m_dark ? shades.onDark : shades.onLight); };
    const auto pick = [&](std::span<const Shades> all) {
        return shade(all[static_cast<std::size_t>(ink.index) % all.size()]);
    };
    switch (ink.kind) {
    case InkKind::Text: return m_text;
    case InkKind::Muted: return mutedText();
    case InkKind::Alert: return shade(alertShades);
    case InkKind::Shade: return tint(m_text, ink.index == 0 ? 0.16 : 0.27);
    case InkKind::Scenario: return pick(scenarioShades);
    case InkKind::Limit: return pick(limitShades);
    case InkKind::MemoryPart: return pick(memoryShades);
    case InkKind::Cargo: return ink.index == static_cast<int>(Cargo::Input) ? shade(inputShades) : pick(memoryShades);
    }
    return m_text;
}

QColor ChartColours::forText(Ink ink) const {
    constexpr double readableContrast = 4.5;
    QColor colour = of(ink);
    for (int step = 0; step < 8 && contrast(colour, m_background) < readableContrast; ++step) {
        colour = mix(colour, m_text, 0.12);
    }
    return colour;
}

QColor ChartColours::tint(const QColor& colour, double strength) const {
    return mix(m_background, colour, strength);
}

QColor textColourOn(const QColor& fill) {
    const QColor dark(0x14181d);
    return contrast(fill, dark) > contrast(fill, Qt::white) ? dark : QColor(Qt::white);
}

QColor scenarioColour(int colour, const QPalette& palette) {
    return ChartColours(palette).of(scenarioInk(colour));
}

} // namespace ridgepoint
