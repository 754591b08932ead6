/** A model as the state_dict of the MyTransformer course code, which loads it with `strict=True`. */
import { strToU8, type Zippable, zipSync } from 'fflate';
import type { Model } from '../../engine/model.ts';
import type { Words } from '../../engine/problem.ts';
import { DEFAULT_SWITCHES, type Switches } from '../../engine/types.ts';
import { tutorialLayout, weightKey } from '../pytorch/layouts.ts';
import { writeSafetensors } from '../safetensors.ts';
import { countOf, fromFloats, type StoredTensor, type StoredTensors } from '../stored.ts';

export function stateDict({ core, weights }: Model): Map<string, StoredTensor> {
  const layout = tutorialLayout();
  return new Map(
    weights.tensors().map(({ name, kind, shape }) => {
      const theirShape = kind === 'buffer' ? [1, ...shape] : shape;
      return [weightKey(layout, name).key, fromFloats(core, weights.read(name).values, theirShape)];
    }),
  );
}

// The few opcodes of pickle protocol 2 that a dict of tensors needs. Each character is one byte.
const int32 = (value: number): string => String.fromCharCode(...new Uint8Array(Int32Array.of(value).buffer));
const integer = (value: number): string => `J${int32(value)}`;
const ascii = (text: string): string => `X${int32(text.length)}${text}`;
const tuple = (...items: string[]): string => `(${items.join('')}t`;
const named = (module: string, name: string): string => `c${module}\n${name}\n`;
const call = (callable: string, ...values: string[]): string => `${callable}${tuple(...values)}R`;
const outside = (id: string): string => `${id}Q`;
const FALSE = '\x89';
const pickledDict = (items: string[]): string => `\x80\x02}(${items.join('')}u.`;

function pickledTensor(storage: number, shape: readonly number[]): string {
  const id = [ascii('storage'), named('torch', 'FloatStorage'), ascii(String(storage)), ascii('cpu')];
  return call(
    named('torch._utils', '_rebuild_tensor_v2'),
    outside(tuple(...id, integer(countOf(shape)))),
    integer(0),
    tuple(...shape.map(integer)),
    tuple(...shape.map((_, axis) => integer(countOf(shape.slice(axis + 1))))),
    FALSE,
    call(named('collections', 'OrderedDict')),
  );
}

/** What `torch.save` writes for a dict of float32 tensors. */
function torchFile(tensors: StoredTensors): Uint8Array<ArrayBuffer> {
  const list = [...tensors];
  const pickle = pickledDict(list.map(([key, { shape }], storage) => ascii(key) + pickledTensor(storage, shape)));
  const entries: Zippable = {
    'model/data.pkl': strToU8(pickle, true),
    'model/byteorder': strToU8('little'),
    'model/version': strToU8('3\n'),
    ...Object.fromEntries(list.map(([, { bytes }], storage) => [`model/data/${storage}`, bytes])),
  };
  // A fixed date makes the same model give the same bytes.
  return zipSync(entries, { level: 0, mtime: '2000-01-01T12:00' }) as Uint8Array<ArrayBuffer>;
}

export function writeStateDict(model: Model, container: 'torch' | 'safetensors' = 'torch'): Uint8Array<ArrayBuffer> {
  if (container === 'torch') return torchFile(stateDict(model));
  const metadata = { format: 'pt', heads: String(model.config.heads), norm: model.switches.normOrder };
  return writeSafetensors(stateDict(model), metadata);
}

/** What a state_dict leaves out, and whoever loads it needs to know. */
export function stateDictNotes({ config, switches }: Model): Words[] {
  const sizes = `d_model=${config.width}, head=${config.heads}, output_dim=${config.feedForward}, N=${config.encoderLayers}+${config.decoderLayers}, vocab_size=${config.sourceVocabulary}/${config.targetVocabulary}, max_len=${config.maxLength}`;
  const notes = [{ en: `Build the classes with ${sizes}.`, zh: `构建模型时请使用 ${sizes}。` }];
  const changed = Object.entries(switches)
    .filter(([name, value]) => value !== DEFAULT_SWITCHES[name as keyof Switches])
    .map(([name, value]) => `${name}=${value}`);
  if (changed.length === 0) return notes;
  return notes.concat({
    en: `This model is wired differently from those classes (${changed.join(', ')}). Change them to match, or their logits will differ.`,
    zh: `这个模型的接法与那些类不同（${changed.join('、')}）。请相应修改代码，否则得到的 logits 会不一样。`,
  });
}
