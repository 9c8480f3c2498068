#pragma once

#include "core/model/model.h"
#include "core/text/input_error.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <string_view>

namespace ridgepoint {

/// The config is of a `model_type` that is not modelled. The message names it, and says how to estimate by size.
class UnsupportedModelType : public InputError {
public:
    explicit UnsupportedModelType(const std::string& message, const std::string& type = {},
                                  std::optional<ParameterCounts> size = {})
        : InputError(message), m_type(std::make_shared<const std::string>(type)), m_size(size) {}

    /// Empty where the config names none.
    const std::string& type() const { return *m_type; }
    /// For Model::standInFor, which must not be empty.
    std::string standInFor() const { return type().empty() ? "unknown" : type(); }
    /// To three digits, as far as the config tells it.
    std::optional<ParameterCounts> roughSize() const { return m_size; }

private:
    std::shared_ptr<const std::string> m_type; // so that copying the exception cannot throw
    std::optional<ParameterCounts> m_size;
};

/// Whether this document is a Hugging Face config.json, of any model type, rather than a scenario.
bool isHfConfig(const nlohmann::json& document);

/// The text or image model that a config.json describes, as a ModelSource::Shape. It is named `name` (such as its
/// folder's) or, when that is empty, by the config itself. Throws InputError, naming the key or the model type.
Model modelFromHfConfig(const nlohmann::json& config, std::string_view name = {});

} // namespace ridgepoint
