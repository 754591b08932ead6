/** Backpropagation: the gradient runs from the loss back through every part, and each layer keeps its share. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BarChart, clamp, Fit, formatFixed, formatNumber, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/training.ts';
import { PlayControls, setMapMarks, useLive, usePlayback } from '../../kit.ts';
import type { OpenedStep, PartGradient } from '../../training/opened-step.ts';
import { runWords } from '../../training/words.ts';
import { zh } from '../../zh/training.ts';
import { StepToolbar, WhenPrepared } from './controls.tsx';
import { trainingWords } from './lab.ts';
import { useOpenedStep } from './opened.ts';
import './gradients.css';

const SECONDS_PER_PART = 0.3;

/** `decoder.1.feed_forward` is "Feed-forward 1". */
function partName(name: string): string {
  const pieces = name.replace(/^(decoder\.\d+\.)self/, '$1masked').split('.');
  const word = trainingWords().parts[pieces.at(-1) as keyof typeof en.parts];
  return pieces.length > 2 ? `${word} ${pieces[1]}` : word;
}

function layerName(name: string): string {
  const words = trainingWords();
  const [stack, rest] = name.split('.') as ['encoder' | 'decoder', string?];
  if (rest === undefined) return partName(name);
  return words.inStack(stack, /\d/.test(rest) ? rest : partName(name));
}

const inEncoder = ({ name }: PartGradient): boolean => name.startsWith('encoder');

function Flow({ opened, time, size }: { opened: OpenedStep; time: number; size: Size }): JSX.Element {
  const words = trainingWords();
  const { parts } = opened;
  const rows = parts.filter((part) => !inEncoder(part)).length + 1;
  const pitch = (size.height - 1.2 * rem()) / (rows - 0.45);
  const box = { width: Math.min(size.width * 0.45, 11.5 * rem()), height: Math.min(pitch * 0.55, 2.2 * rem()) };
  const columns = { encoder: box.width / 2 + 1, decoder: size.width - box.width / 2 - 1 };
  /** The middle of a part's box. The loss has row 0, and both stacks end on the last row. */
  const middle = (place: number): { x: number; y: number } => {
    const encoder = place >= rows - 1;
    const row = encoder ? rows - (parts.length - place) : place + 1;
    return { x: columns[encoder ? 'encoder' : 'decoder'], y: row * pitch + box.height / 2 + 1 };
  };
  const longest = Math.max(...parts.map(({ arriving }) => arriving)) || 1;
  const reached = (place: number): number => clamp(time - place, 0, 1);
  const [top, gap] = [middle(rows - 1), size.width / 2];
  const bend = top.y - pitch;
  const side = columns.decoder - box.width / 2;
  const node = (place: number, name: string, kind: string): JSX.Element => {
    const { x, y } = middle(place);
    return (
      <g class="training-part" data-reached={time >= place + 1} data-kind={kind}>
        <rect x={x - box.width / 2} y={y - box.height / 2} {...box} rx={7} />
        <text x={x} y={y}>
          {name}
        </text>
      </g>
    );
  };
  return (
    <svg class="training-flow" {...size} role="img" aria-label={words.flow} data-figure="gradients">
      {parts.map(({ name }, place) => {
        if (!name.endsWith('cross_attention')) return null;
        const path = `M${side} ${middle(place).y}H${gap}V${bend}H${top.x}V${top.y}`;
        return <path key={name} class="training-branch" d={path} data-reached={time >= place + 1} />;
      })}
      {parts.map(({ name, arriving }, place) => {
        const { x, y } = middle(place);
        const length = pitch - box.height + (place === rows - 1 ? box.height / 2 : 0);
        const thickness = Math.max(2, (box.width * 0.3 * arriving) / longest || 0);
        const [start, tip] = [y - box.height / 2 - length, Math.min(7, length / 2)];
        const end = start + length * reached(place);
        const arrow = `M${x - thickness / 2} ${start}h${thickness}V${Math.max(start, end - tip)}h4L${x} ${end}L${x - thickness / 2 - 4} ${Math.max(start, end - tip)}h4z`;
        return (
          <g key={name}>
            <path class="training-wire" d={`M${x} ${start}v${length}`} />
            {reached(place) > 0 && <path class="training-arrow" d={arrow} />}
            {reached(place) === 1 && (
              <text class="training-amount" x={x + box.width * 0.15 + 9} y={y - pitch / 2}>
                {formatNumber(arriving, 2)}
              </text>
            )}
            {node(place, partName(name), 'part')}
          </g>
        );
      })}
      {node(-1, `${runWords().loss} ${formatFixed(opened.report.loss, 3)}`, 'loss')}
      {(['encoder', 'decoder'] as const).map((stack) => (
        <text key={stack} class="training-stack" x={columns[stack]} y={size.height - 0.5 * rem()}>
          {words.stacks[stack]}
        </text>
      ))}
    </svg>
  );
}

export function Gradients(): JSX.Element {
  const words = trainingWords();
  const { moment, opened } = useOpenedStep();
  const { parts = [], layers = [] } = opened ?? {};
  const playback = usePlayback(parts.length, SECONDS_PER_PART, parts.length);
  const done = parts.slice(0, Math.floor(playback.time));
  const largest = layers.reduce((most, layer) => (layer.weights > most.weights ? layer : most), {
    name: 'output',
    weights: 0,
  });
  useLive(opened && { largest: layerName(largest.name), length: formatNumber(opened.report.gradientNorm) });
  useLayoutEffect(() => {
    const most = Math.max(...parts.map(({ weights }) => weights));
    const marks = done.map(({ name, weights }) => {
      const label = { en: en.mark(formatNumber(weights)), zh: zh.mark(formatNumber(weights)) };
      return { tensor: name, tone: 'warn' as const, label, size: weights / most || 0 };
    });
    setMapMarks('gradients', marks);
  }, [opened, done.length]);
  useLayoutEffect(() => () => setMapMarks('gradients'), []);
  const finished = (layer: string): boolean =>
    !parts.slice(done.length).some(({ name }) => `${name}.`.startsWith(`${layer}.`));
  return (
    <>
      <StepToolbar shown={moment} />
      <WhenPrepared>
        {opened && (
          <div class="training-gradients" style={{ '--rows': parts.filter((part) => !inEncoder(part)).length + 1 }}>
            <div>
              <Fit>{(size) => <Flow opened={opened} time={playback.time} size={size} />}</Fit>
              <div class="training-replay">
                <p>{words.arrows}</p>
                <div data-export="skip">
                  <PlayControls playback={playback} />
                </div>
              </div>
            </div>
            <BarChart
              name={words.layerGradients}
              title={words.layerGradients}
              yTitle={words.length}
              horizontal
              labels={layers.map(({ name }) => words.shorten(layerName(name)))}
              yRange={[0, largest.weights * 1.05 || 1]}
              series={[
                { name: words.length, colour: 1, y: layers.map(({ name, weights }) => (finished(name) ? weights : 0)) },
              ]}
            />
          </div>
        )}
      </WhenPrepared>
    </>
  );
}
