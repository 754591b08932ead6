"""Records one run of your PyTorch Transformer, so that Glassformer can find the first tensor that differs from its own.

Put this file beside your code, and add:

    from record import record

    record(model, source, target, mask)  # calls model(source, target, mask), and writes run.safetensors

Then drop run.safetensors on the Glassformer page, or run `glassformer check run.safetensors`.
It needs only PyTorch and NumPy. Your model is left as it was.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn


def record(
    model: nn.Module,
    source: Tensor,
    target: Tensor,
    mask: Tensor | None = None,
    path: str | Path = "run.safetensors",
    *,
    heads: int | None = None,
    norm: str | None = None,
    source_mask: Tensor | None = None,
    target_mask: Tensor | None = None,
    call: Callable[[], object] | None = None,
) -> None:
    """Runs the model once, in eval mode, and saves its weights, its input and the output of every module.

    source, target   token ids, as your model takes them
    mask             the decoder's self-attention mask, as your model takes it
    heads            the number of attention heads, if no module has it as `head`, `heads`, `h` or `num_heads`
    norm             "pre" or "post": the order that you meant to write, if it is not the usual one for your classes
    source_mask      the source's padding mask, if you use one; target_mask is the target's, if `mask` leaves it out
    call             how to run a model with other arguments: lambda: model(src, tgt, src_mask, tgt_mask)
    """
    modules = list(model.modules())
    counts = (getattr(module, name, None) for module in modules for name in ("head", "heads", "h", "num_heads"))
    heads = heads or next((count for count in counts if isinstance(count, int)), None)
    if heads is None:
        raise ValueError("Say how many attention heads the model has: record(..., heads=8).")
    if norm not in (None, "pre", "post"):
        raise ValueError('norm must be "pre" or "post".')
    if any(parameter.element_size() < 4 for parameter in model.parameters()):
        raise ValueError("Half precision rounds too coarsely to compare. Record model.float().")

    # PyTorch's own attention has its own conventions: True hides, and tokens come before the batch by default.
    built_in = [module for module in modules if isinstance(module, nn.MultiheadAttention)]
    tokens_first = any(not module.batch_first for module in built_in)
    if built_in and norm is None:
        norm = "pre" if any(getattr(module, "norm_first", False) for module in modules) else "post"

    def batch_first(tensor: Tensor) -> Tensor:
        return tensor.transpose(0, 1) if tokens_first and tensor.dim() > 1 else tensor

    def shown(given: Tensor) -> Tensor:
        if built_in:
            return ~given if given.dtype == torch.bool else given > -1e3
        return given != 0

    tensors = dict(model.state_dict())
    tensors["run/source"], tensors["run/target"] = batch_first(source), batch_first(target)
    if mask is not None:
        tensors["run/mask"] = shown(mask)
    for side, padding in (("source", source_mask), ("target", target_mask)):
        if padding is not None:
            tensors[f"run/{side}_mask"] = shown(padding).flatten(1).expand_as(tensors[f"run/{side}"])
    # With gradients on, PyTorch's own layers take no fused shortcut past the modules that we watch.
    with torch.set_grad_enabled(bool(built_in)):
        outputs = module_outputs(model, call or (lambda: model(source, target, mask)))
    tensors.update({f"activation/{name}": batch_first(output) for name, output in outputs.items()})
    save(Path(path), tensors, {"format_version": "1", "heads": str(heads), **({"norm": norm} if norm else {})})


def module_outputs(model: nn.Module, call: Callable[[], object]) -> dict[str, Tensor]:
    """Each module's output by its path. An attention's weights, if it keeps them, are at PATH.weight."""
    paths: dict[nn.Module, list[str]] = {}
    for name, module in model.named_modules(remove_duplicate=False):
        if name and not isinstance(module, nn.Dropout):
            paths.setdefault(module, []).append(name)
    calls: Counter[nn.Module] = Counter()
    outputs: dict[str, Tensor] = {}

    def keep(module: nn.Module, arguments: tuple[Any, ...], output: Any) -> None:
        # One module may stand in several places. Its first call belongs to the first place, and so on.
        calls[module] += 1
        if calls[module] > len(paths[module]):
            return
        name = paths[module][calls[module] - 1]
        found = {name: output[0] if isinstance(output, tuple) else output}
        for weights in (getattr(module, "weight", None), getattr(module, "attn", None)):
            if isinstance(weights, Tensor) and weights.dim() == 4:
                found[f"{name}.weight"] = weights
        if arguments and isinstance(module, (nn.TransformerEncoder, nn.TransformerDecoder)):
            found[f"{name}.input"] = arguments[0]
        # A copy, since later code may change a tensor in place.
        outputs.update({key: value.detach().clone() for key, value in found.items() if isinstance(value, Tensor)})

    modes = {module: module.training for module in model.modules()}
    hooks = [module.register_forward_hook(keep) for module in paths]
    try:
        model.eval()
        call()
    finally:
        for hook in hooks:
            hook.remove()
        for module, training in modes.items():
            module.training = training
    return outputs


def save(path: Path, tensors: dict[str, Tensor], metadata: dict[str, str]) -> None:
    """Writes safetensors: the header's length, a JSON header, then all the values."""
    header: dict[str, object] = {"__metadata__": metadata}
    data = bytearray()
    for name, tensor in tensors.items():
        dtype, kind = ("I64", "<i8") if name in ("run/source", "run/target") else ("F32", "<f4")
        start = len(data)
        data += tensor.detach().cpu().numpy().astype(kind).tobytes()
        header[name] = {"dtype": dtype, "shape": list(tensor.shape), "data_offsets": [start, len(data)]}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    with path.open("wb") as file:
        file.write(len(text).to_bytes(8, "little") + text)
        file.write(data)
