"""Times scenarios on a CUDA device, with transformers and PEFT on random weights.

Usage: time_jobs.py SCENARIOS.json CONFIG_FOLDER

Each scenario's model is CONFIG_FOLDER/<model>.json. One line of JSON is printed for each, with what was measured and
the device's time by kind of kernel. DPO and GRPO make the passes that TRL makes, without TRL itself.
"""

import gc
import json
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import peft
import torch
import transformers

Json = dict[str, Any]

KERNEL_WORDS = {
    "attention": ("flash", "fmha", "sdpa", "attention"),
    "matmul": ("gemm", "gemv", "nvjet", "cutlass", "splitk"),
    "concatenation": ("catarray",),
    "optimizer": ("multi_tensor",),
}


def seconds_of(work: Callable[[], object]) -> float:
    """The median of three, after one run that warms up."""
    times = []
    for _ in range(4):
        torch.cuda.synchronize()
        start = time.perf_counter()
        work()
        torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def kernel_seconds(work: Callable[[], object]) -> Counter[str]:
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
        work()
        torch.cuda.synchronize()
    sums: Counter[str] = Counter()
    for kernel in profile.key_averages():
        if kernel.device_time_total > 0:
            kinds = [kind for kind, words in KERNEL_WORDS.items() if any(word in kernel.key.lower() for word in words)]
            sums[kinds[0] if kinds else "other"] += kernel.device_time_total / 1e6
            sums["launches"] += kernel.count
    return sums


def load_model(config: Path) -> Any:
    text_config = transformers.AutoConfig.from_pretrained(config).get_text_config()
    with torch.device("cuda"):
        model = transformers.AutoModelForCausalLM.from_config(text_config, dtype=torch.bfloat16)
    model.generation_config = transformers.GenerationConfig(pad_token_id=0)  # no token ends a sequence
    model.config.eos_token_id = None
    return model.eval()


def random_tokens(samples: int, length: int) -> Any:
    return torch.randint(1, 30000, (samples, length), device="cuda")


def generate(model: Any, prompts: Any, tokens: int, **options: object) -> Any:
    result = model.generate(prompts, attention_mask=torch.ones_like(prompts), max_new_tokens=tokens, **options)
    if result.shape[1] != prompts.shape[1] + tokens:
        raise RuntimeError("generation ended early")
    return result


def time_generation(scenario: Json, config: Path) -> Json:
    model = load_model(config)
    batch, prompt, output = (scenario["generation"][key] for key in ("batch", "prompt", "output"))
    prompts = random_tokens(batch, prompt)
    options = {"cache_implementation": "static"} if scenario["generation"]["engine"] == "compiled" else {}
    whole = seconds_of(lambda: generate(model, prompts, output, **options))
    peak = torch.cuda.max_memory_allocated()
    first = seconds_of(lambda: generate(model, prompts, 1, **options))
    prefill = kernel_seconds(lambda: generate(model, prompts, 1, **options))
    five = kernel_seconds(lambda: generate(model, prompts, 5, **options))
    return {
        "measured": {
            "prefill_tokens_per_s": batch * prompt / first,
            "decode_tokens_per_s": batch * (output - 1) / (whole - first),
            "peak_bytes": peak,
        },
        "kernels": {"prefill": prefill, "decode_token": {kind: (five[kind] - prefill[kind]) / 4 for kind in five}},
    }


def log_probabilities(model: Any, tokens: Any, scored: int) -> Any:
    """Of the last `scored` tokens, a sample at a time."""
    logits = model(tokens, logits_to_keep=scored + 1, use_cache=False).logits[:, :-1]
    rows = zip(logits, tokens[:, -scored:])
    return torch.stack([row.log_softmax(-1).gather(-1, chosen.unsqueeze(-1)).squeeze(-1) for row, chosen in rows])


class Trainer:
    def __init__(self, scenario: Json, config: Path) -> None:
        self.scenario = scenario
        self.training = scenario["training"]
        self.policy = load_model(config)
        if self.training["checkpointing"] == "full":
            self.policy.gradient_checkpointing_enable({"use_reentrant": False})
        self.reference = None
        if self.training["method"] == "lora":
            self.policy = peft.get_peft_model(self.policy, peft.LoraConfig(r=16, target_modules="all-linear"))
        elif scenario["rl"]["reference"]:
            self.reference = load_model(config)
        self.trained = [weight for weight in self.policy.parameters() if weight.requires_grad]
        self.optimizer = torch.optim.AdamW(self.trained, lr=1e-7, fused=True)

    def reference_scores(self, tokens: Any, scored: int) -> Any:
        if not self.scenario["rl"]["reference"]:
            return 0
        with torch.no_grad():
            if self.reference is not None:
                return log_probabilities(self.reference, tokens, scored)
            with self.policy.disable_adapter():
                return log_probabilities(self.policy, tokens, scored)

    def update(self) -> None:
        torch.nn.utils.clip_grad_norm_(self.trained, 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()

    def dpo_step(self) -> None:
        length = self.training["sequence"]
        self.policy.train()
        for _ in range(self.training["accumulation"]):
            tokens = random_tokens(2 * self.training["micro_batch"], length)
            with torch.autocast("cuda", torch.bfloat16):
                ratios = log_probabilities(self.policy, tokens, length - 1) - self.reference_scores(tokens, length - 1)
            chosen, rejected = ratios.sum(-1).chunk(2)
            (-torch.nn.functional.logsigmoid(0.1 * (chosen - rejected))).mean().backward()
        self.update()

    def grpo_step(self) -> None:
        prompt, output = (self.scenario["generation"][key] for key in ("prompt", "output"))
        prompts = random_tokens(self.training["micro_batch"] * self.training["accumulation"], prompt)
        self.policy.eval()
        with torch.autocast("cuda", torch.bfloat16):
            rollout = generate(self.policy, prompts, output, do_sample=True, top_k=0, use_cache=True)
        self.policy.train()
        for tokens in rollout.split(self.training["micro_batch"]):
            with torch.autocast("cuda", torch.bfloat16):
                reference = self.reference_scores(tokens, output)
                scores = log_probabilities(self.policy, tokens, output)
            ((scores - scores.detach()).exp() + 0.01 * (scores - reference)).mean().backward()
        self.update()


def time_training(scenario: Json, config: Path) -> Json:
    trainer = Trainer(scenario, config)
    step = trainer.dpo_step if scenario["job"] == "dpo" else trainer.grpo_step
    measured = {"step_seconds": seconds_of(step), "peak_bytes": torch.cuda.max_memory_allocated()}
    return {"measured": measured, "kernels": kernel_seconds(step) if scenario["job"] == "dpo" else {}}


def main(scenarios: Path, configs: Path) -> None:
    for scenario in json.loads(scenarios.read_text()):
        gc.collect()
        torch.cuda.empty_cache()
        torch.cuda.reset_peak_memory_stats()
        measure = time_generation if scenario["job"] == "generation" else time_training
        try:
            result = measure(scenario, configs / f"{scenario['model']}.json")
        except Exception as error:  # one model that fails must not cost the others their turn
            result = {"error": repr(error)[:300]}
        print(json.dumps({**result, "scenario": scenario}), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
