/**
 * A broken mask changes what the model writes, and with it the size of every picture. So that a mask can be painted
 * and slid on a sentence that stays still, this chapter feeds the decoder what the model writes under its own mask.
 */
import type { Run } from '../../../engine/model.ts';
import type { RunInput } from '../../../engine/types.ts';
import { keyOf } from '../../state.ts';
import type { Scene } from '../../worker/scene.ts';
import { changesDecoderMask } from './painting.ts';

interface Reference {
  target: RunInput['target'];
  /** What the decoder reads, and what should follow each of those. */
  tokens: string[];
  answers: string[];
}

const referenceIn = ({ input, view }: Scene): Reference => ({
  target: input.target,
  tokens: view.decoderInput.map(({ label }) => label),
  answers: view.predicted.map(({ label }) => label),
});

/** The last one for each model, since every dab of a stroke asks for the same. */
const remembered = new WeakMap<object, { key: string; reference: Reference }>();

export function referenceOf(scene: Scene): Reference {
  const { inputs } = scene.view;
  const switches = Object.fromEntries(Object.entries(inputs.switches).filter(([name]) => !name.startsWith('mask')));
  const sound = { switches, overrides: inputs.overrides.filter((override) => !changesDecoderMask(override)) };
  const key = keyOf({ ...inputs, ...sound });
  const known = remembered.get(scene.model);
  if (known?.key === key) return known.reference;
  const reference = key === keyOf(inputs) ? referenceIn(scene) : scene.withScene(sound, referenceIn);
  remembered.set(scene.model, { key, reference });
  return reference;
}

/** Lends `use` a run over the reference, under the reader's changes. It is the scene's own wherever that will do. */
export function onReference<Result>(scene: Scene, use: (run: Run, reference: Reference) => Result): Result {
  const reference = referenceOf(scene);
  if (keyOf(reference.target) === keyOf(scene.input.target)) return use(scene.run, reference);
  return scene.withRun({ target: reference.target }, (run) => use(run, reference));
}
