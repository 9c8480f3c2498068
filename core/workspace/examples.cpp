#include "core/workspace/examples.h"

#include "core/base/embedded_files.h"

namespace ridgepoint {
namespace {

Example example(const char* name, Phrase title) {
    return {title, embeddedText(fmt::format("examples/{}.ridgepoint", name))};
}

} // namespace

const std::vector<Example>& examples() {
    static const std::vector<Example> all{
        example("70b-on-a-spark", Phrase("example", "Will a 70B model train on my Spark, and how?")),
        example("fp4-or-bandwidth", Phrase("example", "Does FP4 or twice the bandwidth help more?")),
        example("two-sparks-or-gh200", Phrase("example", "Two Sparks or a rented GH200?")),
        example("buy-or-rent", Phrase("example", "A second Spark, an RTX PRO 6000, or renting?")),
        example("four-users", Phrase("example", "Four of us share this machine: what happens?")),
        example("trainers", Phrase("example", "How much does the trainer matter?")),
        example("memory-bound", Phrase("example", "Which networks are memory-bound?")),
        example("chat-speed", Phrase("example", "How fast does an 8B model write, and what helps?")),
        example("grpo", Phrase("example", "GRPO on an 8B model: Spark or GH200, and why?")),
        example("dpo", Phrase("example", "What does DPO cost beyond supervised training?")),
        example("dgx-gh200", Phrase("example", "How do 256 chips pretrain a 70B model?")),
    };
    return all;
}

} // namespace ridgepoint
