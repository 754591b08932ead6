"""A Transformer as a student might write it, under the course code's names, with a chosen bug planted in it."""

import math

import torch
from torch import nn


class Embedding(nn.Module):
    def __init__(self, rows, width, bugs):
        super().__init__()
        self.embed = nn.Embedding(rows, width)
        self.factor = 1 if "embedding-scale" in bugs else width**0.5

    def forward(self, ids):
        return self.factor * self.embed(ids)


class Positions(nn.Module):
    def __init__(self, length, width):
        super().__init__()
        angles = torch.outer(torch.arange(length), 1e4 ** -(torch.arange(0, width, 2) / width))
        self.register_buffer("pe", torch.stack([angles.sin(), angles.cos()], -1).reshape(1, length, width))

    def forward(self, x):
        return x + self.pe[0, : x.size(1)]


class Attention(nn.Module):
    def __init__(self, width, heads, bugs):
        super().__init__()
        self.head, self.bugs = heads, bugs
        self.linear_list = nn.ModuleList(nn.Linear(width, width) for _ in "qkvo")
        self.dropout = nn.Dropout(0.3)

    def forward(self, x, memory, mask):
        *projections, mix = self.linear_list
        q, k, v = (f(y).unflatten(2, (self.head, -1)) for f, y in zip(projections, (x, memory, memory), strict=True))
        scores = torch.einsum("bqhd,bkhd->bhqk", q, k)
        if "attention-scale" not in self.bugs:
            scores = scores * q.size(3) ** -0.5
        if mask is not None and "mask-unused" not in self.bugs:
            scores = torch.where(mask != 0, scores, 0 if "mask-fill" in self.bugs else -1e9)
        self.weight = scores.softmax(3)
        return mix(torch.einsum("bhqk,bkhd->bqhd", self.dropout(self.weight), v).flatten(2))


class FeedForward(nn.Module):
    def __init__(self, width, hidden):
        super().__init__()
        self.linear_1, self.linear_2 = nn.Linear(width, hidden), nn.Linear(hidden, width)
        self.activate = torch.relu_

    def forward(self, x):
        return self.linear_2(self.activate(self.linear_1(x)))


class Norm(nn.Module):
    def __init__(self, width, bugs):
        super().__init__()
        self.k, self.b = nn.Parameter(1 + torch.randn(width) / 8), nn.Parameter(torch.randn(width) / 8)
        self.bugs = bugs

    def forward(self, x):
        if "norm-formula" in self.bugs:
            return nn.functional.layer_norm(x, self.k.shape, self.k, self.b)
        spread, centre = torch.std_mean(x, 2, keepdim=True)
        return torch.addcmul(self.b, self.k, (x - centre) / (spread + 1e-6))


class Residual(nn.Module):
    def __init__(self, width, bugs):
        super().__init__()
        self.layer_norm, self.after = Norm(width, bugs), "norm-order" in bugs

    def forward(self, x, branch):
        return self.layer_norm(x + branch(x)) if self.after else x + branch(self.layer_norm(x))


class Layer(nn.Module):
    def __init__(self, attentions, width, heads, hidden, bugs):
        super().__init__()
        self.attentions = attentions
        for wrapper, name in attentions:
            self.add_module(wrapper, Residual(width, bugs))
            self.add_module(name, Attention(width, heads, bugs))
        self.feed_forward, self.feed_forward_layer = FeedForward(width, hidden), Residual(width, bugs)

    def forward(self, x, contexts):
        for (wrapper, name), (memory, mask) in zip(self.attentions, contexts, strict=True):
            attend = getattr(self, name)
            x = getattr(self, wrapper)(x, lambda y, f=attend, m=memory, mask=mask: f(y, y if m is None else m, mask))
        return self.feed_forward_layer(x, self.feed_forward)


class Stack(nn.Module):
    def __init__(self, name, layers, norm):
        super().__init__()
        self.add_module(name, nn.ModuleList(layers))
        self.name, self.layer_norm = name, norm

    def forward(self, x, *contexts):
        for layer in getattr(self, self.name):
            x = layer(x, contexts)
        return self.layer_norm(x)


class Output(nn.Module):
    def __init__(self, width, tokens):
        super().__init__()
        self.linear = nn.Linear(width, tokens)

    def forward(self, x):
        return self.linear(x).log_softmax(2)


ENCODING = [("multi_layer", "multi_head_self_attn")]
DECODING = [("mask_multi_self_layer", "mask_multi_head_self_attn"), ("multi_layer", "multi_head_attn")]


class Student(nn.Module):
    def __init__(self, bugs=(), width=8, heads=2, hidden=12, layers=(1, 2), tokens=(11, 13), length=8):
        super().__init__()

        def stack(name, attentions, depth):
            return Stack(name, [Layer(attentions, width, heads, hidden, bugs) for _ in range(depth)], Norm(width, bugs))

        self.en_embde_pos, self.de_embde_pos = (
            nn.Sequential(Embedding(rows, width, bugs), Positions(length, width)) for rows in tokens
        )
        self.encoder = stack("encoder_layer_list", ENCODING, layers[0])
        self.decoder = stack("decoder_layer_list", DECODING, layers[1])
        self.output = Output(width, tokens[1])
        if "tanh" in bugs:
            self.decoder.decoder_layer_list[1].feed_forward.activate = torch.tanh
        if "shared-layer" in bugs:
            self.decoder.decoder_layer_list[1] = self.decoder.decoder_layer_list[0]

    def forward(self, source, target, mask, source_mask=None):
        memory = self.encoder(self.en_embde_pos(source), (None, source_mask))
        return self.output(self.decoder(self.de_embde_pos(target), (None, mask), (memory, source_mask)))


class BuiltIn(nn.Module):
    """nn.Transformer, tokens first, in a wrapper with names of its own."""

    def __init__(self, width=8):
        super().__init__()
        self.src_words, self.trg_words = nn.Embedding(11, width), nn.Embedding(13, width)
        self.register_buffer("pe", Positions(8, width).pe.transpose(0, 1))
        self.net = nn.Transformer(width, 2, 1, 1, 12)
        self.fc = nn.Linear(width, 13)

    def forward(self, source, target, **masks):
        x, y = (
            words(ids) * math.sqrt(words.embedding_dim) + self.pe[: len(ids)]
            for words, ids in ((self.src_words, source), (self.trg_words, target))
        )
        return self.fc(self.net(x, y, **masks))
