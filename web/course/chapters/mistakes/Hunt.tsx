/** One mistake is hidden in the current model, and the reader looks for it with the inspector. */
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { Heatmap, scaleOf } from '../../../figures/index.ts';
import { en } from '../../en/mistakes.ts';
import {
  Button,
  choiceSetting,
  currentHead,
  flagSetting,
  goTo,
  HeadPicker,
  Inline,
  inLayer,
  notify,
  runQuery,
  Segmented,
  state,
  Toggle,
  Toolbar,
  textSetting,
  update,
  useQuery,
} from '../../kit.ts';
import { NO_CHANGES } from '../../state.ts';
import { zh } from '../../zh/mistakes.ts';
import { culpritOf, SUSPECTS, type Suspect } from './cards.ts';
import { mistakeWords } from './words.ts';
import './mistakes.css';

const PROBES = ['position', 'q_heads', 'scaled', 'masked', 'weights', 'sum'] as const;
const probe = choiceSetting('mistakes.probe', PROBES);
const compared = flagSetting('mistakes.compared');
/** The suspects named so far, in order, with spaces between. */
const accused = textSetting('mistakes.accused');
const DRAWS = 9000;

export const probedTensor = (): string =>
  probe.value === 'position' ? 'decoder.position.sum' : `${inLayer('decoder.self_attention')}.${probe.value}`;

async function hide(): Promise<void> {
  const hunt = await runQuery('mistakes.nextHunt', { draw: 1 + Math.floor(Math.random() * DRAWS) });
  if (hunt === undefined) return notify({ en: en.hunt.none, zh: zh.hunt.none }, 'warn');
  batch(() => {
    accused.set('');
    compared.set(false);
    probe.set('position');
    update({ ...NO_CHANGES, hunt, layer: 0, selected: null });
  });
}

function Bench(): JSX.Element {
  const words = mistakeWords().hunt;
  const data = useQuery('mistakes.probe', { name: probedTensor(), head: currentHead(), compared: compared.value });
  const scale = data?.sound && scaleOf(data.suspect, data.sound);
  const look = (value: (typeof PROBES)[number]): void => {
    probe.set(value);
    update({ selected: null });
  };
  return (
    <>
      <Toolbar>
        <Segmented
          chain
          label={words.look}
          hideLabel
          options={PROBES.map((value) => ({ value, label: words.probes[value] }))}
          value={probe.value}
          onChange={look}
        />
        <HeadPicker />
        <Toggle label={words.compare} setting={compared} />
      </Toolbar>
      <div class="mistakes-pictures">
        <div class="mistakes-picture">
          <Heatmap data={data?.suspect} mask={data?.mask} title={words.suspect} scale={scale} />
        </div>
        {data?.sound && (
          <div class="mistakes-picture">
            <Heatmap data={data.sound} title={words.sound} scale={scale} inspectable={false} />
          </div>
        )}
      </div>
    </>
  );
}

export function Hunt(): JSX.Element {
  const { hunt: words, names } = mistakeWords();
  const culprit = culpritOf(state.hunt);
  const named = culprit ? (accused.value.split(' ') as Suspect[]).filter((id) => SUSPECTS.includes(id)) : [];
  const last = named.at(-1);
  const found = culprit !== undefined && named.includes(culprit);
  const accuse = (id: Suspect): void => {
    if (!found) accused.set([...named.filter((other) => other !== id), id].join(' '));
  };
  const [lead, rest] = found
    ? [words.found, words.signs[culprit]]
    : last
      ? [words.missed, words.signs[last]]
      : culprit
        ? [words.hidden, words.which]
        : ['', words.invitation];
  return (
    <>
      <div class="callout mistakes-verdict" data-tone={found ? 'good' : last ? 'warn' : 'accent'}>
        <p role="status">
          <strong>{lead}</strong> <Inline text={rest} />
        </p>
        {found && <Button onClick={() => goTo(`mistakes/${culprit}`, { hunt: 0 })}>{words.card}</Button>}
        <Button kind={culprit && !found ? 'plain' : 'primary'} class="mistakes-hide" onClick={hide}>
          {culprit ? words.another : words.hide}
        </Button>
      </div>
      <Bench />
      <fieldset class="mistakes-suspects" aria-label={words.which} data-export="skip" disabled={!culprit}>
        {SUSPECTS.map((id) => (
          <button
            key={id}
            type="button"
            class="button"
            data-suspect={id}
            data-tone={named.includes(id) ? (id === culprit ? 'good' : 'bad') : undefined}
            onClick={() => accuse(id)}
          >
            {named.includes(id) && (id === culprit ? '✓ ' : '✕ ')}
            {names[id]}
          </button>
        ))}
      </fieldset>
    </>
  );
}
