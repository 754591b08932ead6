"""Writes the files of tests/files/fixtures with real PyTorch: `python make_fixtures.py FOLDER`.

FOLDER must hold exported.pt, from `glassformer export --model correct.safetensors`, for exported.json to be written.
"""

import json
import sys
from pathlib import Path

import torch
from student import BuiltIn, Student

sys.path.append(str(Path(__file__).parents[3] / "assets"))
from record import record  # noqa: E402

FOLDER = Path(sys.argv[1])
SOURCE = torch.tensor([[3, 1, 4, 1, 5], [9, 2, 6, 0, 0]])
TARGET = torch.tensor([[1, 7, 8, 12], [1, 5, 3, 0]])
CAUSAL = torch.ones(2, 4, 4).tril()
BUGS = ["attention-scale", "mask-fill", "norm-formula", "norm-order", "embedding-scale", "tanh", "shared-layer"]


def student(*bugs):
    torch.manual_seed(1)
    return Student(bugs)


record(student(), SOURCE, TARGET, CAUSAL, FOLDER / "correct.safetensors")
for bug in BUGS:
    record(student(bug), SOURCE, TARGET, CAUSAL, FOLDER / f"{bug}.safetensors")
several = student("attention-scale", "norm-formula", "mask-unused")
record(several, SOURCE, TARGET, CAUSAL, FOLDER / "three-bugs.safetensors")

model = student()
real = (SOURCE != 0)[:, None, None]
mask = (TARGET != 0)[:, None, None] * CAUSAL[0]
path = FOLDER / "padded.safetensors"
record(model, SOURCE, TARGET, mask, path, source_mask=real, call=lambda: model(SOURCE, TARGET, mask, real))
assert model.training, "record must leave the model as it was"

built_in = BuiltIn()
masks = {
    "tgt_mask": CAUSAL[0] == 0,
    "src_key_padding_mask": SOURCE == 0,
    "memory_key_padding_mask": SOURCE == 0,
    "tgt_key_padding_mask": TARGET == 0,
}
record(
    built_in,
    SOURCE.T,
    TARGET.T,
    masks["tgt_mask"],
    FOLDER / "built-in.safetensors",
    source_mask=SOURCE == 0,
    target_mask=TARGET == 0,
    call=lambda: built_in(SOURCE.T, TARGET.T, **masks),
)

torch.save(student().double().state_dict(), FOLDER / "legacy-f64.pt", _use_new_zipfile_serialization=False)

if (FOLDER / "exported.pt").exists():
    fresh = Student().eval()
    fresh.load_state_dict(torch.load(FOLDER / "exported.pt", weights_only=True), strict=True)
    logits = []
    fresh.output.linear.register_forward_hook(lambda module, arguments, output: logits.append(output))
    fresh(SOURCE, TARGET, CAUSAL)
    result = {"source": SOURCE.tolist(), "target": TARGET.tolist(), "logits": logits[0].flatten().tolist()}
    (FOLDER / "exported.json").write_text(json.dumps(result) + "\n")
