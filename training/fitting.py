"""The training loop that both networks share. It saves as it goes, and goes on from what it saved."""

import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

Losses = Callable[[nn.Module, Random], dict[str, Tensor]]
SAVE_EVERY = 200
WARM_UP = 150
SETTLING_STEPS = 150
HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
"""A third faster where the processor has it, and far slower where it has not."""


def fit(network: nn.Module, losses: Losses, steps: int, rate: float, checkpoint: Path) -> None:
    network.to(memory_format=torch.channels_last).train()
    weights = [each for each in network.parameters() if each.ndim > 1]
    others = [each for each in network.parameters() if each.ndim == 1]
    groups = [{"params": weights, "weight_decay": 0.05}, {"params": others, "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    sums: Counter[str] = Counter()
    for step in range(done + 1, steps + 1):
        for group in optimiser.param_groups:
            # Level until the last third, so that a run can be made longer until then.
            group["lr"] = rate * min(step / WARM_UP, 1, 3 * (steps + 1 - step) / steps)
        parts = losses(network, Random(step))
        optimiser.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5, foreach=True)
        optimiser.step()
        sums.update({name: part.item() for name, part in parts.items()})
        if step % SAVE_EVERY == 0 or step == steps:
            unfinished = checkpoint.with_suffix(".part")
            torch.save(
                {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "step": step},
                unfinished,
            )
            unfinished.replace(checkpoint)
            means = " ".join(f"{name} {total / (step - done):.3f}" for name, total in sums.items())
            print(f"{checkpoint.stem} {step}/{steps}, {time.process_time():.0f} s: {means}", flush=True)
            done, sums = step, Counter()


def average(network: nn.Module, checkpoints: list[Path], losses: Losses, result: Path) -> None:
    """Saves the mean of their weights. The statistics of batch norms do not average, so are taken anew."""
    saved = [torch.load(each)["network"] for each in checkpoints]
    network.load_state_dict({name: sum(each[name] for each in saved) / len(saved) for name in saved[0]})
    for part in network.train().modules():
        if isinstance(part, nn.BatchNorm1d | nn.BatchNorm2d):
            part.reset_running_stats()
            part.momentum = None
    with torch.no_grad():
        for step in range(SETTLING_STEPS):
            losses(network, Random(step))
    torch.save({"network": network.state_dict()}, result)


def trained(network: nn.Module, checkpoint: Path) -> nn.Module:
    network.load_state_dict(torch.load(checkpoint)["network"])
    return network.eval()


def run(network: nn.Module, *inputs: list[Any]) -> Tensor:
    """Each input is a list of pictures."""
    batches = [torch.from_numpy(np.stack(each)).permute(0, 3, 1, 2).float() for each in inputs]
    with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
        return network(*batches).float()
