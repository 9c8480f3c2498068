#pragma once

#include "core/import/model_types.h"

// The rules that a model type lists. They run in that order, after the keys that all types share. By then every block
// is attention with an MLP or, where the type has experts, with those.
namespace ridgepoint {

// Which layers have experts, and how wide the shared one is: hf_experts.cpp
void denseFirst(const HfKeys& config, ModelDraft& draft);
void denseByCount(const HfKeys& config, ModelDraft& draft);
void sparseAtSteps(const HfKeys& config, ModelDraft& draft);
void sparseAsListed(const HfKeys& config, ModelDraft& draft);
void sparseByPeriod(const HfKeys& config, ModelDraft& draft);
void sparseInterleaved(const HfKeys& config, ModelDraft& draft);
void expertsBesideMlp(const HfKeys& config, ModelDraft& draft);
void sharedByCount(const HfKeys& config, ModelDraft& draft);
void sharedByWidth(const HfKeys& config, ModelDraft& draft);
void sharedOrDense(const HfKeys& config, ModelDraft& draft);
void latentExperts(const HfKeys& config, ModelDraft& draft);

// The mixers that are not attention, with their sizes and places: hf_mixers.cpp
void deltaNets(const HfKeys& config, ModelDraft& draft);
void onlyMamba1(const HfKeys& config, ModelDraft& draft);
void onlyMamba2(const HfKeys& config, ModelDraft& draft);
void mamba1ByPeriod(const HfKeys& config, ModelDraft& draft);
void mamba2AsListed(const HfKeys& config, ModelDraft& draft);
void mamba2BesideAttention(const HfKeys& config, ModelDraft& draft);
void onePartEach(const HfKeys& config, ModelDraft& draft);
void shortConvolutions(const HfKeys& config, ModelDraft& draft);

// Attention that differs by layer: hf_attention.cpp
void chunkedWhereRotary(const HfKeys& config, ModelDraft& draft);
void slidingWhereNotRotary(const HfKeys& config, ModelDraft& draft);
void localInEncoder(const HfKeys& config, ModelDraft& draft);
void wideGlobalHeads(const HfKeys& config, ModelDraft& draft);
void sharedKeysAndValues(const HfKeys& config, ModelDraft& draft);

// All else: hf_details.cpp
void optionalQueryKeyNorm(const HfKeys& config, ModelDraft& draft);
void perLayerEmbeddings(const HfKeys& config, ModelDraft& draft);
void adjustedMlpWidth(const HfKeys& config, ModelDraft& draft);
void optionalNormBias(const HfKeys& config, ModelDraft& draft);

} // namespace ridgepoint
