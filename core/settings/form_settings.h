#pragma once

#include "core/schema/setting.h"

#include <array>

// The settings as the form presents them: in the order in which an owner describes a job.
namespace ridgepoint {

inline constexpr std::array formSections{Section::Hardware,      Section::Model,   Section::Run,     Section::Precision,
                                         Section::Optimizations, Section::Cluster, Section::Sharing, Section::Costs};
static_assert(formSections.size() == enumerators<Section>.size());

/// A row for every key of the table, and those that no file has. Unlike the table's, its Method offers QLoRA, and its
/// samples, tokens and steps each read as the length of the run.
const std::vector<Setting>& formSettings();

/// Throws InputError, as findSetting() does.
const Setting& findFormSetting(std::string_view key);

/// Whether it belongs to the scenario's job. Of samples, tokens and steps, only the one that is given does.
bool showsInForm(const Setting& setting, const Scenario& scenario);

/// Its label, which says what a sample is in a job where that is not one text.
Phrase labelInJob(const Setting& setting, Job job);

} // namespace ridgepoint
