#include "ui/charts/machine_layout.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr double pipeTexts = 2.5; // in ems: a caption above a pipe, and a note below

/// Pipes that stand above each other, by their number and their summed width as a share of the widest.
struct PipeStack {
    double count = 0;
    double share = 0;

    PipeStack operator+(PipeStack other) const { return {count + other.count, share + other.share}; }
    double height(double em, double widest) const { return count * pipeTexts * em + share * widest; }
};

double widthShare(const Panel& panel, const BarRow& row) {
    return row.machine.bandwidth / panel.y.range.value().high;
}

PipeStack stackOf(const Panel& panel, MachinePart part) {
    PipeStack stack;
    for (const BarRow& row : panel.rows) {
        stack = row.machine.part == part ? stack + PipeStack{1, widthShare(panel, row)} : stack;
    }
    return stack;
}

/// Left edges, and the widths of the two kinds of box.
struct MachineColumns {
    MachineColumns(const QRectF& area, double em) {
        const auto width = [&](double share, double least, double most) {
            return std::round(std::clamp(share * area.width(), least * em, most * em));
        };
        node = width(0.07, 2.9, 5);
        const double link = width(0.108, 4.3, 9);
        far = area.left();
        host = far + node + link;
        memory = host + node + link;
        bus = memory + width(0.115, 5.4, 9);
        cores = area.right() - width(0.115, 4.8, 9);
    }

    double node;
    double far;
    double host;
    double memory;
    double bus;
    double cores;
};

} // namespace

double leastMachineHeight(const Panel& panel) {
    constexpr double leastBody = 6;
    const double lines = stackOf(panel, MachinePart::Link).count + stackOf(panel, MachinePart::BehindHost).count;
    return std::max(leastBody, lines * (pipeTexts + 0.4));
}

double roomForWidestPipe(const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    const PipeStack links = stackOf(panel, MachinePart::Link);
    double room = frame.area.height() - pipeTexts * style.em;
    for (const PipeStack stack :
         {links + stackOf(panel, MachinePart::HostLink), links + stackOf(panel, MachinePart::BehindHost)}) {
        room = std::min(room, (frame.area.height() - stack.height(style.em, 0)) / stack.share);
    }
    return std::max(room, 0.0);
}

void placeMachine(PanelFrame& frame, const Panel& panel, const ChartStyle& style, double widestPipe) {
    const double em = style.em;
    const QRectF& area = frame.area;
    const MachineColumns at(area, em);
    const double behind = stackOf(panel, MachinePart::BehindHost).height(em, widestPipe);
    const double host = std::max(behind, stackOf(panel, MachinePart::HostLink).height(em, widestPipe));
    const double stretch = area.height() / (host + stackOf(panel, MachinePart::Link).height(em, widestPipe));
    double nextBehind = area.top();
    double nextLink = area.top() + host * stretch;
    for (const BarRow& row : panel.rows) {
        const double thickness = std::round(std::max(widthShare(panel, row) * widestPipe, 2 * style.hairline()));
        const double own = PipeStack{1, widthShare(panel, row)}.height(em, widestPipe);
        // From a box at `left` to `right`, in the middle of a strip.
        const auto pipe = [&](double left, double right, double top, double height, double leastNode) {
            const double middle = top + height / 2;
            const double nodeHeight = std::max(leastNode, thickness + 0.6 * em);
            return RowPlace{{QPointF(left, top), QPointF(right, top + height)},
                            {QPointF(left + at.node, std::round(middle - thickness / 2)),
                             QSizeF(right - left - at.node, thickness)},
                            QRectF(left, middle - nodeHeight / 2, at.node, nodeHeight).toRect()};
        };
        const auto box = [&area](double left, double right) {
            const QRectF whole(QPointF(left, area.top()), QPointF(right, area.bottom()));
            return RowPlace{whole, whole, whole};
        };
        RowPlace& place = frame.rows.emplace_back();
        switch (row.machine.part) {
        case MachinePart::Memory: place = box(at.memory, at.bus); break;
        case MachinePart::Cores: place = box(at.cores, area.right()); break;
        case MachinePart::Bus:
            place = pipe(at.bus - at.node, at.cores, area.top(), area.height(), 0);
            place.strip.setLeft(at.bus);
            place.node = {};
            break;
        case MachinePart::HostLink:
            place = pipe(at.host, at.memory, area.top(), host * stretch,
                         stackOf(panel, MachinePart::BehindHost).count > 1 ? host * stretch - em : 2.4 * em);
            break;
        case MachinePart::BehindHost:
            place = pipe(at.far, at.host, nextBehind, own * stretch * host / behind, 1.8 * em);
            nextBehind = place.strip.bottom();
            break;
        case MachinePart::Link:
            place = pipe(at.far, at.memory, nextLink, own * stretch, 1.8 * em);
            nextLink = place.strip.bottom();
            break;
        }
    }
}

} // namespace ridgepoint
