import type { ComponentChildren, JSX } from 'preact';
import type { Decoding } from '../../../engine/types.ts';
import { formatCount, ProbabilityBars } from '../../../figures/index.ts';
import {
  Button,
  type DataOf,
  Fill,
  fill,
  numberSetting,
  Slider,
  Toolbar,
  useJob,
  useLive,
  useQuery,
} from '../../kit.ts';
import { Outputs } from '../../layers/Outputs.tsx';
import { ChipRow } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';
import './choosing.css';

const CLOSEST_CONTEST = -1;
const step = numberSetting('output.step', CLOSEST_CONTEST, CLOSEST_CONTEST, Number.MAX_SAFE_INTEGER);
const round = numberSetting('output.round', 0, 0, 1e6);
const temperature = numberSetting('output.temperature', 1.3, 0.1, 3, 0.05);
const topK = numberSetting('output.topK', 3, 0, 20);
const topP = numberSetting('output.topP', 1, 0.05, 1, 0.01);

export function Chances({ listed, rest }: Pick<DataOf<'output.chances'>, 'listed' | 'rest'>): JSX.Element {
  const words = chapterWords();
  const others = rest.count > 0 ? [{ ...rest, label: fill(words.rest, { count: formatCount(rest.count) }) }] : [];
  const items = [...listed, ...others].map(({ label, chance, probability }) => ({
    label,
    value: chance,
    before: probability,
    muted: chance === 0,
  }));
  return <ProbabilityBars name={words.candidates} items={items} />;
}

interface SamplingProps {
  sampling: Pick<Decoding, 'temperature' | 'topK' | 'topP'>;
  children: ComponentChildren;
}

function Sampling({ sampling, children }: SamplingProps): JSX.Element {
  const words = chapterWords();
  const data = useQuery('output.chances', { step: step.value, ...sampling });
  const draws = useJob('output.draws', { round: round.value, ...sampling }).data;
  useLive(data && { inPlay: data.inPlay ?? null });
  return (
    <>
      <Toolbar>
        {children}
        <Button icon="shuffle" label={words.drawAgain} onClick={() => round.set(round.value + 1)} />
      </Toolbar>
      {data && <ChipRow name={words.position} tokens={data.labels} active={data.step} onPick={step.set} />}
      <Fill class="output-chances">{data && <Chances {...data} />}</Fill>
      {draws && (
        <Outputs lines={1} items={draws.map((text, at) => ({ label: fill(words.draw, { number: at + 1 }), text }))} />
      )}
    </>
  );
}

export function Temperature(): JSX.Element {
  return (
    <Sampling sampling={{ temperature: temperature.value }}>
      <Slider label={chapterWords().temperature} setting={temperature} />
    </Sampling>
  );
}

export function Cut(): JSX.Element {
  return (
    <Sampling sampling={{ topK: topK.value, topP: topP.value }}>
      <Slider label="Top-k" setting={topK} />
      <Slider label="Top-p" setting={topP} />
    </Sampling>
  );
}
