#pragma once

#include "core/workspace/chart_edits.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A chart as plain data, for the window and for export alike. All text is plain text, already translated.
namespace ridgepoint {

enum class AxisScale { Linear, Log };

/// A billion is "1G" as a Number and "1B" as a Tally.
/// Percent takes shares of 1, Duration takes seconds, Traffic takes bytes, and the others the unit that they name.
enum class TickStyle { Number, Tally, Percent, Duration, Traffic, Gibibytes, KilowattHours, Dollars };

struct Axis {
    std::string title{}; // with its unit
    AxisScale scale = AxisScale::Linear;
    TickStyle ticks = TickStyle::Number;
    std::optional<AxisRange> range{};      // widened for dots and bars, never for lines; unset: fits every mark
    std::vector<std::string> categories{}; // if given, they name the values 0, 1, 2...
    std::optional<AxisRange> fixed{};      // shown as it is, whatever the marks
    bool wholeNumbers = false;
    std::vector<double> ownTicks{}; // rising; used in place of round values while enough of them are in sight
};

enum class InkKind { Text, Muted, Alert, Shade, Scenario, Limit, MemoryPart, Cargo };

/// A colour by its meaning, which becomes a real one for a light or a dark background.
struct Ink {
    InkKind kind = InkKind::Text;
    int index = 0; // WorkspaceEntry::colour, the enumerator, or for a shade 0 or 1

    bool operator==(const Ink&) const = default;
};

/// One of eight colours, each with a marker shape of its own. They serve for other series too.
constexpr Ink scenarioInk(int colour) {
    return {InkKind::Scenario, colour};
}

/// How strongly a mark is drawn. Where room is short, the labels of stronger marks win.
enum class Emphasis { Faint, Normal, Strong };

/// Two numbers of the builder's choice, which come back when the mark is hovered, clicked or dragged.
struct MarkTag {
    int series = -1;
    int item = -1;

    bool operator==(const MarkTag&) const = default;
};

/// The key is for ChartEdits, and never changes. The text is for menus, and for the groups of an SVG.
struct MarkName {
    std::string key{};
    std::string text{};
};

enum class DotStyle { Filled, Hollow, Ringed };

struct Dot {
    ChartPoint at{};
    Ink ink{};
    DotStyle style = DotStyle::Filled;
    Emphasis emphasis = Emphasis::Normal;
    double size = 0.7; // diameter, in units of the type size; 0 leaves the label alone
    bool selected = false;
    std::string label{};
    std::string labelNote{}; // follows the label, and stays whole when that is shortened
    bool fineLabel = false;
    std::string hover{}; // its first line is a heading
    MarkTag tag{};
    MarkName name{};
};

enum class LineStyle { Solid, Dashed };

struct Line {
    std::vector<ChartPoint> points{}; // a point that is not finite leaves a gap
    Ink ink{};
    LineStyle style = LineStyle::Solid;
    Emphasis emphasis = Emphasis::Normal;
    bool markers = false; // repeats the ink's shape along the line
    bool isJoined = true; // or it has those alone
    bool draggable = false;
    std::string label{};      // along a straight line,
    std::string shortLabel{}; // or this one where room is short
    std::string endLabel{};   // in the margin, beside the end of a curve
    std::string hover{};
    MarkTag tag{}; // with a series and no hover text, each point can be hovered and clicked
    MarkName name{};
};

struct Arrow {
    ChartPoint from{};
    ChartPoint to{};
    Ink ink{};
    Emphasis emphasis = Emphasis::Normal;
};

/// A labelled line across the panel.
struct Rule {
    double at = 0;
    bool horizontal = false;
    Ink ink{InkKind::Muted};
    std::string label{};
    Emphasis emphasis = Emphasis::Faint; // a faint one is dashed
    MarkName name{};
};

/// A tinted polygon behind the other marks, captioned along the bottom of the panel.
struct Region {
    std::vector<ChartPoint> outline{};
    Ink ink{InkKind::Muted};
    std::string label{};
    MarkName name{};
};

/// A stretch of the x axis, named along the top of the panel.
struct PhaseSpan {
    AxisRange range;
    std::string label;
};

/// One layer of a stacked area. Its two edges have the same x, which never falls.
struct Band {
    std::vector<ChartPoint> lower{};
    std::vector<ChartPoint> upper{};
    Ink ink{};
    std::string label{}; // inside it, where there is room
    std::string hover{};
    MarkTag tag{};
    MarkName name{};
};

struct Bar {
    double from = 0;
    double to = 0;
    Ink ink{};
    std::string label{};      // drawn inside if it fits,
    std::string shortLabel{}; // and otherwise this one
    std::string hover{};
    MarkTag tag{};
    bool hatched = false;
    double level = 1; // in a lane, the share of its height that is filled
};

/// What a row stands for in the diagram of a machine. All but the first two are pipes.
enum class MachinePart { Memory, Cores, Bus, Link, HostLink, BehindHost };

struct MachineRow {
    MachinePart part = MachinePart::Bus;
    std::string caption{}; // above it, as the row's note is below
    std::string shortNote{};
    double bandwidth = 0; // a pipe's width, against the high end of the panel's y range
};

/// One row of a bar chart.
struct BarRow {
    std::string label{};
    std::optional<Ink> marker{}; // beside the label
    bool selected = false;
    std::vector<Bar> bars{};
    std::optional<AxisRange> whisker{};
    std::optional<double> capacity{}; // drawn as an outline from zero; what exceeds it is hatched
    std::optional<double> ghost{};    // where its bars ended before a change
    std::string note{};               // after the bars
    Ink noteInk{};
    std::string hover{};
    MarkTag tag{};
    MachineRow machine{};
};

enum class RowStyle {
    Bars,   // stacked from zero
    Lanes,  // along time, which can be zoomed
    Machine // boxes, and pipes that are filled from 0 to 1
};

struct PanelNote {
    ChartNote note;
    std::size_t index; // in ChartEdits::notes
};

/// A heat map.
struct CellGrid {
    std::vector<double> xs{}; // cell centres, rising
    std::vector<double> ys{};
    std::vector<double> values{};        // at row * xs.size() + column; one that is not finite is left blank
    std::vector<std::uint8_t> hatched{}; // likewise, or empty
    Axis colours{};
};

/// One pair of axes. With `rows` it is a bar chart, and `y` is unused.
struct Panel {
    std::string title{};
    Axis x{};
    Axis y{};
    bool besidePrevious = false; // it stands right of the panel before if there is room, and shares its rows
    bool sharesScale = false;    // with the panel before, along x
    bool takesRanges = true;     // those of ChartEdits
    bool spreadsDots = false;    // one that would hide another steps aside, tied to its place
    RowStyle rowStyle = RowStyle::Bars;
    std::string key{};

    std::vector<Region> regions{};
    std::vector<PhaseSpan> phases{};
    std::vector<Band> bands{};
    std::optional<CellGrid> cells{};
    std::vector<Rule> rules{};
    std::vector<Line> lines{};
    std::vector<Arrow> arrows{};
    std::vector<Dot> dots{};
    std::vector<BarRow> rows{};
    std::vector<PanelNote> notes{};
    std::map<std::string, ChartPoint> movedLabels{}; // see ChartEdits::labels

    bool canZoom() const { return rows.empty() || rowStyle == RowStyle::Lanes; }
};

enum class Swatch {
    None,
    Box,
    Marker,
    HollowMarker,
    RingedMarker,
    Line,
    DashedLine,
    Arrow,
    Whisker,
    Tray,
    Outline,
    Pipe,
    Hatch
};

struct LegendEntry {
    std::string label{};
    Ink ink{};
    Swatch swatch = Swatch::Marker;
    bool paperOnly = false; // for what the window already shows elsewhere
};

enum class ChoiceKind { Roof, Dot, Panel };

/// Something that the author may switch on or off.
struct ChartChoice {
    ChoiceKind kind;
    MarkName name;
    bool shown;
};

struct Chart {
    std::string title{};    // on paper, and for screen readers
    std::string subtitle{}; // on paper
    std::vector<Panel> panels{};
    std::vector<LegendEntry> legend{};
    std::string footer{}; // on paper: the assumptions
    std::vector<ChartChoice> choices{};
    bool showsTitle = true;
};

enum class MarkKind { Dot, Line, LinePoint, Cell, Band, Bar, Row };

/// The mark under the pointer, or the one that has the keyboard's focus.
struct ChartHit {
    MarkKind kind = MarkKind::Dot;
    MarkTag tag{};
    std::size_t panel = 0;
    std::size_t mark = 0;                 // index into the panel's dots, lines, bands or rows
    std::size_t point = 0;                // index into the line's points, the row's bars or the heat map's values
    std::optional<ChartPoint> chosenAt{}; // of a cell, kept while the heat map changes its resolution

    bool operator==(const ChartHit&) const = default;
};

} // namespace ridgepoint
