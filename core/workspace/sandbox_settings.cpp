#include "core/workspace/sandbox_settings.h"

#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"

namespace ridgepoint {
namespace {

template <typename Field>
SandboxSetting sandboxRow(Field Sandbox::*field, Setting setting, SandboxOperation firstUsedBy = {}) {
    const FieldCodec<Field> codec{mapped(setting.choices, &Choice::id)};
    return {std::move(setting), [=](const Sandbox& sandbox) { return codec.read(sandbox.*field); },
            [=](Sandbox& sandbox, const SettingValue& value) { sandbox.*field = codec.write(value); }, firstUsedBy};
}

Setting sizeSetting(const char* key, Phrase label, Phrase help) {
    return {.key = key,
            .type = SettingType::Integer,
            .label = label,
            .help = help,
            .minimum = 1,
            .maximum = 1 << 20,
            .countsInPowersOfTwo = true};
}

} // namespace

const std::vector<SandboxSetting>& sandboxSettings() {
    static const std::vector<SandboxSetting> all{
        sandboxRow(&Sandbox::operation,
                   {.key = "sandbox.operation",
                    .type = SettingType::Choice,
                    .label = Phrase("sandbox", "Operation"),
                    .help = Phrase("sandbox", "Each of these does more arithmetic on a value than the one before."),
                    .choices = {choice("vector-sum", Phrase("sandbox", "Vector sum")),
                                choice("matrix-vector", Phrase("sandbox", "Matrix × vector")),
                                choice("matmul", Phrase("sandbox", "Matmul"))}}),
        sandboxRow(&Sandbox::precision,
                   {.key = "sandbox.precision",
                    .type = SettingType::Choice,
                    .label = Phrase("sandbox", "Precision"),
                    .help = Phrase("sandbox", "The number format of all values, which sets their bytes and the peak."),
                    .choices = findSetting("training.precision").choices}),
        sandboxRow(&Sandbox::m,
                   sizeSetting("sandbox.m", Phrase("sandbox", "M"),
                               Phrase("sandbox", "The rows of the matrix: a layer's outputs. Or a vector's length."))),
        sandboxRow(&Sandbox::n,
                   sizeSetting("sandbox.n", Phrase("sandbox", "N"),
                               Phrase("sandbox", "The vectors that the matrix is applied to at once: the tokens.")),
                   SandboxOperation::Matmul),
        sandboxRow(&Sandbox::k,
                   sizeSetting("sandbox.k", Phrase("sandbox", "K"),
                               Phrase("sandbox", "The columns of the matrix: a layer's inputs.")),
                   SandboxOperation::MatrixVector)};
    return all;
}

const SandboxSetting* sandboxSettingOrNull(std::string_view key) {
    const auto found = std::ranges::find(sandboxSettings(), normalizedName(key),
                                         [](const SandboxSetting& row) { return normalizedName(row.setting.key); });
    return found == sandboxSettings().end() ? nullptr : &*found;
}

} // namespace ridgepoint
