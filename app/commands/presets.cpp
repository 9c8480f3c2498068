#include "app/command.h"
#include "app/console.h"
#include "core/base/mapped.h"
#include "core/cost/layers/network_cost.h"
#include "core/cost/setup/roof.h"
#include "core/files/presets_json.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/presets/remembered_devices.h"
#include "core/text/characters.h"
#include "core/text/format.h"
#include "core/text/text_table.h"

#include <utility>

namespace ridgepoint {
namespace {

using enum Align;

constexpr std::size_t listIndent = 2;

std::string hardwareTable(const Phrase& heading, const std::vector<HardwarePreset>& presets) {
    TextTable table({Left, Left, Right, Right, Right, Right});
    table.addRow({Phrase("presets", "Id").text(), Phrase("presets", "Name").text(), Phrase("presets", "Memory").text(),
                  Phrase("presets", "Bandwidth").text(), Phrase("presets", "16-bit peak").text(),
                  Phrase("presets", "Ridge").text()});
    for (const HardwarePreset& preset : presets) {
        Scenario scenario;
        scenario.hardware = preset.device;
        const Roof roof = ratedRoof(scenario, Precision::Bf16);
        table.addRow({preset.id, preset.shortName, formatMemory(gibibyte * preset.device.memoryGib),
                      formatRate(roof.bandwidth), formatRate(roof.compute), formatIntensity(roof.ridge())});
    }
    return presets.empty() ? "" : heading.text() + '\n' + table.text(listIndent) + '\n';
}

std::string modelTable() {
    TextTable table({Left, Left, Left, Right, Right});
    table.addRow({Phrase("presets", "Family").text(), Phrase("presets", "Id").text(), Phrase("presets", "Name").text(),
                  Phrase("presets", "Parameters").text(), Phrase("presets", "Active").text()});
    std::string family;
    for (const ModelPreset& preset : modelPresets()) {
        const bool startsFamily = std::exchange(family, preset.family) != preset.family;
        const ParameterCounts counts = countParameters(preset.model.shape);
        table.addRow({startsFamily ? family : "", preset.id, preset.name, formatCount(counts.total),
                      counts.isSparse() ? formatCount(counts.active) : ""});
    }
    return Phrase("presets", "Models:").text() + '\n' + table.text(listIndent);
}

std::string presetTables() {
    return hardwareTable(Phrase("presets", "Hardware, per device (--hardware ID shows its figures and sources):"),
                         hardwarePresets()) +
           hardwareTable(Phrase("presets", "Your devices, remembered in the window:"),
                         mapped(rememberedDevices(), asPreset)) +
           modelTable();
}

std::string deviceSheet(const HardwarePreset& preset) {
    TextTable table({Left, Right});
    for (const DeviceFigure& figure : deviceFigures(preset.device)) {
        table.addRow({figure.label, figure.value, provenanceLabel(figure.provenance)});
    }
    std::string text = printable(preset.device.name) + '\n' + table.text(listIndent) + '\n';
    for (const std::string& note : translatedNotes(preset)) {
        text += wrappedText(note, "- ");
    }
    text += preset.sources.empty() ? "" : '\n' + Phrase("presets", "Sources:").text() + '\n';
    for (const std::string& source : preset.sources) {
        text += std::string(listIndent, ' ') + source + '\n';
    }
    return text;
}

int runPresets(const Invocation& invocation) {
    if (const std::optional<std::string> name = invocation.value("--hardware")) {
        printText(fromHardware(*name, invocation.json() ? writePreset : deviceSheet));
    } else {
        printText(invocation.json() ? writePresets() : presetTables());
    }
    return exitSuccess;
}

} // namespace

Command presetsCommand() {
    return {.name = "presets",
            .summary = Phrase("command", "List the hardware and model presets"),
            .printsJson = true,
            .options = {{.name = "--hardware",
                         .value = "ID",
                         .help = Phrase("command", "Show one device's figures and where they come from")}},
            .examples = {"ridgepoint presets", "ridgepoint presets --hardware dgx-spark"},
            .run = runPresets};
}

} // namespace ridgepoint
