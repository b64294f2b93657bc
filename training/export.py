"""Writes the trained networks as ONNX, for the phone."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from training.fitting import trained
from training.namer import AROUND, CLOSE
from training.networks import Finder, Namer


def export_networks(work: Path, models: Path) -> None:
    models.mkdir(parents=True, exist_ok=True)
    photo = {"photo": torch.zeros(1, 3, 64, 64)}
    _export(trained(Finder(), work / "finder.pt"), photo, {2: "height", 3: "width"}, models / "finder.onnx")
    crops = {name: torch.zeros(2, 3, w.height, w.width) for name, w in (("close", CLOSE), ("around", AROUND))}
    _export(trained(Namer(), work / "namer.pt"), crops, {0: "finds"}, models / "namer.onnx")


def _export(network: nn.Module, inputs: dict[str, Tensor], free: dict[int, str], file: Path) -> None:
    torch.onnx.export(
        network,
        tuple(inputs.values()),
        file,
        input_names=list(inputs),
        output_names=["output"],
        dynamic_axes=dict.fromkeys(inputs, free),
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load(file)
    # Weights travel in 16 bits, which halves the download. The runtime widens them as it loads.
    for weights in model.graph.initializer:
        if len(weights.dims) > 1:
            name = weights.name
            halves = numpy_helper.to_array(weights).astype(np.float16)
            weights.CopyFrom(numpy_helper.from_array(halves, f"{name}.half"))
            model.graph.node.insert(
                0, helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            )
    onnx.checker.check_model(model)
    onnx.save(model, file)
