"""The model that Glassformer runs, in PyTorch. Variables and weights have the names that the page shows.

    model = load("en-fr.safetensors")
    logits = model(torch.tensor([[17, 42, 2]]), torch.tensor([[1, 23]]))

It needs `pip install torch safetensors`.
"""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass

import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor, nn


@dataclass
class Config:
    width: int
    heads: int
    feed_forward: int
    encoder_layers: int
    decoder_layers: int
    source_vocabulary: int
    target_vocabulary: int
    max_length: int
    dropout: float = 0.1
    pre_norm: bool = True
    pytorch_norm: bool = False
    scale_embedding: bool = True
    mask: str = "tril"
    mask_diagonal: int = 0


class Embedding(nn.Module):
    def __init__(self, config: Config, vocabulary: int) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.randn(vocabulary, config.width) / math.sqrt(config.width))
        self.factor = math.sqrt(config.width) if config.scale_embedding else 1

    def forward(self, ids: Tensor) -> Tensor:
        rows = self.table[ids]  # [batch, token, width]
        scaled = rows * self.factor  # [batch, token, width]
        return scaled


def sinusoids(length: int, width: int) -> Tensor:
    position = torch.arange(length).double()[:, None]
    dimension = torch.arange(width).double()
    pair = dimension // 2
    angle = position / 10000 ** (2 * pair / width)
    table = torch.where(dimension % 2 == 0, angle.sin(), angle.cos())  # [position, width]
    return table.float()


class Position(nn.Module):
    table: Tensor

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.register_buffer("table", sinusoids(config.max_length, config.width))
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, x: Tensor) -> Tensor:
        ids = torch.arange(x.shape[1], device=x.device)
        rows = self.table[ids]
        sum = x + rows  # [batch, token, width]
        sum_dropped: Tensor = self.dropout(sum)
        return sum_dropped


class Norm(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.gain = nn.Parameter(torch.ones(config.width))
        self.bias = nn.Parameter(torch.zeros(config.width))
        self.like_pytorch = config.pytorch_norm

    def forward(self, x: Tensor) -> Tensor:
        mean = x.mean(-1, keepdim=True)
        if self.like_pytorch:
            divisor = (x.var(-1, keepdim=True, correction=0) + 1e-5).sqrt()
        else:
            divisor = x.std(-1, keepdim=True) + 1e-6
        norm = self.gain * (x - mean) / divisor + self.bias  # [batch, token, width]
        return norm


class Sublayer(nn.Module):
    """A branch that adds to the residual stream, with a norm before it or after the sum."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.norm = Norm(config)
        self.dropout = nn.Dropout(config.dropout)
        self.pre_norm = config.pre_norm

    def around(self, branch: Callable[[Tensor], Tensor], input: Tensor) -> Tensor:
        result: Tensor
        if self.pre_norm:
            output = branch(self.norm(input))
            output_dropped = self.dropout(output)
            sum = input + output_dropped  # [batch, token, width]
            result = sum
        else:
            output = branch(input)
            output_dropped = self.dropout(output)
            sum = input + output_dropped  # [batch, token, width]
            result = self.norm(sum)
        return result


class Attention(Sublayer):
    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.heads = config.heads
        self.q = nn.Linear(config.width, config.width)
        self.k = nn.Linear(config.width, config.width)
        self.v = nn.Linear(config.width, config.width)
        self.output = nn.Linear(config.width, config.width)

    def attend(self, x: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        q = self.q(x)  # [batch, query, width]
        k = self.k(memory)  # [batch, key, width]
        v = self.v(memory)  # [batch, key, width]

        split = (self.heads, -1)
        q_heads = q.unflatten(-1, split).transpose(1, 2)  # [batch, head, query, head_width]
        k_heads = k.unflatten(-1, split).transpose(1, 2)  # [batch, head, key, head_width]
        v_heads = v.unflatten(-1, split).transpose(1, 2)  # [batch, head, key, head_width]

        scores = q_heads @ k_heads.transpose(-2, -1)  # [batch, head, query, key]
        scaled = scores / math.sqrt(q_heads.shape[-1])
        masked = scaled.masked_fill(mask == 0, -1e9)
        weights = masked.softmax(-1)  # [batch, head, query, key]
        weights_dropped = self.dropout(weights)

        context = weights_dropped @ v_heads  # [batch, head, query, head_width]
        merged = context.transpose(1, 2).flatten(2)  # [batch, query, width]
        output: Tensor = self.output(merged)  # [batch, query, width]
        return output

    def forward(self, stream: Tensor, mask: Tensor, memory: Tensor | None = None) -> Tensor:
        """Without a memory, the tokens attend to each other."""
        return self.around(lambda x: self.attend(x, x if memory is None else memory, mask), stream)


class FeedForward(Sublayer):
    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.hidden = nn.Linear(config.width, config.feed_forward)
        self.output = nn.Linear(config.feed_forward, config.width)

    def transform(self, x: Tensor) -> Tensor:
        hidden = self.hidden(x)  # [batch, token, hidden]
        activated = hidden.relu()
        activated_dropped = self.dropout(activated)
        output: Tensor = self.output(activated_dropped)  # [batch, token, width]
        return output

    def forward(self, stream: Tensor) -> Tensor:
        return self.around(self.transform, stream)


class Layer(nn.Module):
    def __init__(self, config: Config, decodes: bool) -> None:
        super().__init__()
        self.self_attention = Attention(config)
        self.cross_attention = Attention(config) if decodes else None
        self.feed_forward = FeedForward(config)

    def forward(self, x: Tensor, mask: Tensor, memory: Tensor | None, memory_mask: Tensor | None) -> Tensor:
        x = self.self_attention(x, mask)
        if self.cross_attention:
            x = self.cross_attention(x, memory_mask, memory)
        x = self.feed_forward(x)
        return x


class Stack(nn.Module):
    """The encoder, or the decoder, which also attends to the encoder's output: its memory."""

    def __init__(self, config: Config, vocabulary: int, layers: int, decodes: bool) -> None:
        super().__init__()
        self.embedding = Embedding(config, vocabulary)
        self.position = Position(config)
        self.layers = [Layer(config, decodes) for _ in range(layers)]
        for number, layer in enumerate(self.layers):
            self.add_module(str(number), layer)
        self.norm = Norm(config)

    def forward(
        self, ids: Tensor, mask: Tensor, memory: Tensor | None = None, memory_mask: Tensor | None = None
    ) -> Tensor:
        x: Tensor = self.position(self.embedding(ids))
        for layer in self.layers:
            x = layer(x, mask, memory, memory_mask)
        x = self.norm(x)
        return x


def padding_mask(real: Tensor) -> Tensor:
    """`real` is [batch, key], and 0 at padding. Every head and every query get the same row."""
    mask = real[:, None, None, :]
    return mask


def decoder_mask(config: Config, length: int) -> Tensor:
    """0 hides. Only tril, with a diagonal of 0, shows each token just itself and the past."""
    ones = torch.ones(length, length)
    if config.mask == "tril":
        mask = ones.tril(config.mask_diagonal)
    elif config.mask == "triu":
        mask = ones.triu(config.mask_diagonal)
    elif config.mask == "zeros":
        mask = torch.zeros_like(ones)
    else:
        mask = ones
    return mask


class Transformer(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.encoder = Stack(config, config.source_vocabulary, config.encoder_layers, decodes=False)
        self.decoder = Stack(config, config.target_vocabulary, config.decoder_layers, decodes=True)
        self.output = nn.ModuleDict({"logits": nn.Linear(config.width, config.target_vocabulary)})

    def forward(self, source: Tensor, target: Tensor, real: Tensor | None = None) -> Tensor:
        """Takes ids, [batch, token]. In a padded batch, `real` is 0 at the source's padding."""
        source_mask = padding_mask(torch.ones_like(source) if real is None else real)
        target_mask = decoder_mask(self.config, target.shape[1]).to(target.device)

        memory = self.encoder(source, source_mask)
        x = self.decoder(target, target_mask, memory, source_mask)
        logits: Tensor = self.output["logits"](x)  # [batch, target, target_vocabulary]
        return logits


def predict(logits: Tensor) -> Tensor:
    probabilities = logits.softmax(-1)  # [batch, target, target_vocabulary]
    return probabilities


def loss(logits: Tensor, labels: Tensor) -> Tensor:
    """A label is the right next token, or -1 at padding."""
    scores = logits.transpose(1, 2)
    per_token = nn.functional.cross_entropy(scores, labels, ignore_index=-1, reduction="none")  # [batch, target]
    mean = per_token.sum() / (labels != -1).sum()
    return mean


def load(path: str) -> Transformer:
    """Opens a Glassformer model file, in eval mode."""
    with safe_open(path, "pt") as file:
        metadata = file.metadata()
    sizes, switches = json.loads(metadata["config"]), json.loads(metadata["switches"])
    config = Config(
        sizes["width"],
        sizes["heads"],
        sizes["feedForward"],
        sizes["encoderLayers"],
        sizes["decoderLayers"],
        sizes["sourceVocabulary"],
        sizes["targetVocabulary"],
        sizes["maxLength"],
        pre_norm=switches.pop("normOrder") == "pre",
        pytorch_norm=switches.pop("normFormula") == "pytorch",
        scale_embedding=not switches.pop("noEmbeddingScale"),
        mask=switches.pop("mask"),
        mask_diagonal=switches.pop("maskDiagonal"),
    )
    if mistakes := [name for name, value in switches.items() if value not in (False, "-1e9")]:
        raise ValueError(f"This model was trained with a mistake that this file does not make: {', '.join(mistakes)}.")
    model = Transformer(config)
    weights = {name: value for name, value in load_file(path).items() if not name.startswith("extra/")}
    # A file has a positional table only where it is not the formula's.
    model.load_state_dict(dict(model.named_buffers()) | weights)
    return model.eval()
