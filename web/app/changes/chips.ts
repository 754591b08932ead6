/** Every active change in a few words, with the way to take it back. */
import { SKIPPABLE } from '../../course/changes/overrides.ts';
import { currentSwitches } from '../../course/chapters/attention/switches.ts';
import { type Sublayer, stackOf, state } from '../../course/kit.ts';
import { sublayerName } from '../../course/layers/spot.tsx';
import type { Changes } from '../../course/state.ts';
import type { Override, Switches } from '../../engine/types.ts';
import { formatNumber } from '../../figures/index.ts';
import { changeWords, FILL_NAMES, PARTS } from './words.ts';

export interface Chip {
  label: string;
  /** The patch that takes the change back. */
  removal: Partial<Changes>;
  /** Where it is on the map. */
  tensor?: string;
}

const IN_SUBLAYER = /^(encoder|decoder)\.(\d+|\*)\.(\w+)\.(\w+)$/;

/** "Decoder 1 · Cross-attention", from the name of a tensor in it. */
export function placeName(tensor: string): string {
  const [stack, layer, kind] = tensor.split('.');
  const owner = `${changeWords().stacks[stackOf(tensor)]}${layer === '*' ? '' : ` ${layer}`}`;
  return `${owner} · ${sublayerName(`${stack}.${kind}` as Sublayer)}`;
}

function kindOf({ tensor, action, index = [], value }: Override): 'head' | 'skip' | 'pattern' | 'paint' | 'other' {
  const name = IN_SUBLAYER.exec(tensor)?.[4];
  const given = index.map((place) => (place === null ? '_' : 'x')).join('');
  if (name === 'context' && action === 'set' && value === 0 && given === '_x') return 'head';
  if (name === 'sum' && action === 'bypass' && given === '') return 'skip';
  if (name === 'mask' && action !== 'bypass' && given === '') return 'pattern';
  return name === 'mask' && action === 'set' && (value === 0 || value === 1) && given.endsWith('xx')
    ? 'paint'
    : 'other';
}

function describe(group: readonly Override[]): string {
  const words = changeWords();
  const first = group[0] as Override;
  const { tensor, action, index = [], value } = first;
  const number = formatNumber(value);
  const effect = action === 'set' ? `= ${number}` : action === 'bypass' ? words.bypassed : `${action}(${number})`;
  const kind = kindOf(first);
  if (kind === 'other')
    return `${tensor}${index.length ? `[${index.map((at) => at ?? ':').join(', ')}]` : ''} ${effect}`;
  const heads = group.map((one) => one.index?.[1] ?? 0).sort((a, b) => a - b);
  const change = {
    head: words.silenced(heads),
    skip: words.skipped[SKIPPABLE[value] ?? 'sublayer'],
    pattern: words.maskIs(effect),
    paint: words.painted(group.length),
  };
  return words.at(placeName(tensor), change[kind]);
}

/** The heads of one attention share a chip, and so do the painted cells of one mask. */
function overrideChips(): Chip[] {
  const groups = new Map<string | number, Override[]>();
  for (const [place, override] of state.overrides.entries()) {
    const kind = kindOf(override);
    const key = kind === 'head' || kind === 'paint' ? `${kind} ${override.tensor}` : place;
    groups.set(key, [...(groups.get(key) ?? []), override]);
  }
  return [...groups.values()].map((group) => ({
    label: describe(group),
    removal: { overrides: state.overrides.filter((one) => !group.includes(one)) },
    tensor: group[0]?.tensor,
  }));
}

function switchChips(): Chip[] {
  const words = changeWords();
  const now = currentSwitches();
  const triangle = `${now.mask}(${formatNumber(now.maskDiagonal)})`;
  const pattern = { tril: triangle, triu: triangle, zeros: words.patterns.zeros, none: words.noMask }[now.mask];
  const all: [names: (keyof Switches)[], label: string][] = [
    [['mask', 'maskDiagonal'], words.decoderMask(pattern)],
    [['maskInverted'], words.hides(Number(now.maskInverted))],
    [['maskFill'], words.hiddenScores(FILL_NAMES[now.maskFill])],
    [['normOrder'], words.orders[now.normOrder]],
    [['normFormula'], words.formulas[now.normFormula]],
    ...PARTS.map((part): (typeof all)[number] => [[part], words.turned(words.parts[part], !now[part])]),
  ];
  return all
    .filter(([names]) => names.some((name) => name in state.switches))
    .map(([names, label]) => {
      const others = Object.entries(state.switches).filter(([name]) => !names.includes(name as keyof Switches));
      return { label, removal: { switches: Object.fromEntries(others) } };
    });
}

export function activeChips(): Chip[] {
  const words = changeWords();
  const { dropout, padding, forced, hunt } = state;
  const plain: (Chip | false)[] = [
    hunt > 0 && { label: words.hidden, removal: { hunt: 0 } },
    dropout !== 0 && { label: `${words.dropout} ${dropout}`, removal: { dropout: 0 } },
    padding > 0 && { label: words.pads(padding), removal: { padding: 0 } },
    forced.length > 0 && { label: words.forced(forced.length), removal: { forced: [] } },
  ];
  return [...plain.filter((chip) => chip !== false), ...switchChips(), ...overrideChips()];
}
