/** The scene as the page knows it, and what in it the reader is looking at, kept inside what the scene has. */
import type { Cell, TensorInfo } from '../engine/types.ts';
import type { Label } from '../figures/index.ts';
import { sceneView } from './exchange.ts';
import type { Stack, Sublayer } from './parts.ts';
import { inLanguage } from './reader.ts';
import { state, update } from './store.ts';
import type { SceneView } from './worker/scene.ts';
import type { Token } from './worker/sentences.ts';

/** Steps and panels are drawn only once there is a scene. */
export const view = (): SceneView => sceneView.value as SceneView;

const inside = (place: number, count: number): number => Math.min(place, count - 1);

export const stackOf = (name: string): Stack => (name.startsWith('encoder') ? 'encoder' : 'decoder');
export const layerCount = (stack: Stack): number => view().config[`${stack}Layers`];
export const currentLayer = (stack: Stack): number => inside(state.layer, layerCount(stack));
export const currentHead = (): number => inside(state.head, view().config.heads);

/** The position that the reader is following. In the decoder it is the one marked in the top bar. */
export function currentToken(stack: Stack): number {
  if (stack === 'encoder') return inside(state.sourceToken, view().source.length);
  return inside(state.targetToken, view().decoderInput.length);
}

export function focusToken(stack: Stack, position: number): void {
  update(stack === 'encoder' ? { sourceToken: position } : { targetToken: position });
}

export function select(cell: Cell): void {
  update({ selected: cell });
}

/** `inLayer('decoder.cross_attention')` is `decoder.1.cross_attention` while the reader is on layer 1. */
export function inLayer(sublayer: Sublayer): string {
  return sublayer.replace('.', `.${currentLayer(stackOf(sublayer))}.`);
}

export const labelsOf = (tokens: readonly Token[]): string[] => tokens.map((token) => token.label);

/** The token being predicted at each position of the decoder, with the token that it reads there second. */
export function predictionLabels({ predicted, decoderInput }: Pick<SceneView, 'predicted' | 'decoderInput'>): Label[] {
  return decoderInput.map(({ label }, position) => ({
    text: predicted[position]?.label ?? '',
    sub: inLanguage({ en: `after ${label}`, zh: `接在 ${label} 后` }),
  }));
}

/** The tokens along one axis of a tensor of the scene's run, if that axis runs over tokens. */
export function axisLabels(tensor: TensorInfo, axis: number): readonly Label[] | undefined {
  const scene = sceneView.value;
  if (!scene || !/^(encoder|decoder|output|loss)\./.test(tensor.name)) return undefined;
  const predicts = /^(output|loss)\.|\.cross_attention\./.test(tensor.name);
  const target = predicts ? predictionLabels(scene) : labelsOf(scene.decoderInput);
  const labels = { source: labelsOf(scene.source), target }[tensor.axes[axis] as string];
  return labels?.length === tensor.shape[axis] ? labels : undefined;
}
