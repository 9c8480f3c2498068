#include "core/import/hf_parts.h"
#include "core/text/names.h"

namespace ridgepoint {
namespace {

/// Integer formats of 4 bits or fewer, such as GPTQ and AWQ, are stored and unpacked much as NF4 is.
WeightFormat formatOfWidth(double bits, bool floating) {
    if (bits <= 4) {
        return floating ? WeightFormat::Fp4 : WeightFormat::Nf4;
    }
    if (bits <= 8) {
        return floating ? WeightFormat::Fp8 : WeightFormat::Int8;
    }
    return WeightFormat::Bf16;
}

std::optional<WeightFormat> bitsAndBytesFormat(const HfKeys& quantization) {
    if (quantization.flag({"load_in_4bit", "_load_in_4bit"}).value_or(false)) {
        return formatOfWidth(4, lowerCased(quantization.text({"bnb_4bit_quant_type"}).value_or("fp4")) == "fp4");
    }
    if (quantization.flag({"load_in_8bit", "_load_in_8bit"}).value_or(false)) {
        return WeightFormat::Int8;
    }
    return std::nullopt;
}

std::optional<WeightFormat> compressedTensorsFormat(const HfKeys& quantization) {
    const std::optional<HfKeys> groups = quantization.object("config_groups");
    for (const std::string& name : groups ? groups->names() : std::vector<std::string>{}) {
        const std::optional<HfKeys> group = groups->object(name.c_str());
        const std::optional<HfKeys> weights = group ? group->object("weights") : std::nullopt;
        if (const std::optional<double> bits = weights ? weights->number({"num_bits"}) : std::nullopt) {
            return formatOfWidth(*bits, weights->text({"type"}) == "float");
        }
    }
    return std::nullopt;
}

/// Methods such as "mxfp4", "fbgemm_fp8" or "W4A16_AWQ", and quanto's "weights": "int8", spell the format out.
std::optional<WeightFormat> spelledFormat(const HfKeys& quantization) {
    std::string words;
    for (const char* key : {"quant_method", "quant_algo", "weights"}) {
        words += quantization.isText(key) ? lowerCased(*quantization.text({key})) + ' ' : "";
    }
    using enum WeightFormat;
    for (const auto& [word, format] : {std::pair{"mxfp4", Mxfp4},
                                       {"fp4", Fp4},
                                       {"int4", Nf4},
                                       {"w4a", Nf4},
                                       {"awq", Nf4},
                                       {"fp8", Fp8},
                                       {"float8", Fp8},
                                       {"int8", Int8},
                                       {"eetq", Int8}}) {
        if (words.find(word) != std::string::npos) {
            return format;
        }
    }
    return std::nullopt;
}

} // namespace

WeightFormat readHfQuantization(const HfKeys& quantization) {
    if (const std::optional<double> bits = quantization.number({"bits", "w_bit", "nbits"})) {
        const std::optional<WeightFormat> spelled = spelledFormat(quantization);
        return formatOfWidth(*bits, spelled == WeightFormat::Fp4 || spelled == WeightFormat::Mxfp4);
    }
    for (const auto read : {bitsAndBytesFormat, compressedTensorsFormat, spelledFormat}) {
        if (const std::optional<WeightFormat> format = read(quantization)) {
            return *format;
        }
    }
    return WeightFormat::Bf16;
}

} // namespace ridgepoint
