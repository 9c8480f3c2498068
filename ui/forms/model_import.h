#pragma once

#include "ui/forms/setting_editor.h"

namespace ridgepoint {

class UnsupportedModelType;

/// Gives the job the model of a Hugging Face config.json, or of its folder, and explains a failure.
/// For a model type that is refused, it offers to estimate by size.
void importModelConfig(SettingEditor& editor, const QString& path, QWidget* parent);

/// Asks for the file first.
void chooseModelConfig(SettingEditor& editor, QWidget* parent);

/// Says why a model's type was refused, and offers a Llama-like model of its size instead.
void offerEstimateBySize(SettingEditor& editor, const UnsupportedModelType& refusal, QWidget* parent);

} // namespace ridgepoint
