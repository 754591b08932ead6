import type { JSX } from 'preact';
import { clamp, formatNumber, formatPercent, px, rem, type Size, textWidth } from '../../../figures/index.ts';
import {
  type DataOf,
  fill,
  numberSetting,
  PlayControls,
  Slider,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
} from '../../kit.ts';
import { At, Diagram, during, Wires } from '../../layers/Diagram.tsx';
import { Outputs } from '../../layers/Outputs.tsx';
import { Scroller } from '../../layers/Scroller.tsx';
import { chapterWords } from './words.ts';
import './beam.css';

type Search = DataOf<'output.beam'>;

const DROPPED = 1;
const beams = numberSetting('output.beams', 3, 1, 6);

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** A path's score, which is a logarithm, written as the probability that it stands for. */
export function formatScore(score: number): string {
  const power = Math.floor(score / Math.LN10);
  if (!Number.isFinite(power) || power >= -3) return formatPercent(Math.exp(score));
  if (power >= -5) return `${formatNumber(100 * Math.exp(score), 1)}%`;
  const leading = Math.floor(10 ** (score / Math.LN10 - power));
  return `${leading}·10⁻${Array.from(`${-power}`, (digit) => RAISED[Number(digit)]).join('')}`;
}

export function Endings({ data }: { data: Search }): JSX.Element {
  const words = chapterWords();
  return (
    <Outputs
      items={[
        { label: fill(words.greedy, { probability: formatScore(data.greedy.score) }), text: data.greedy.text },
        {
          label: fill(words.beamFound, { probability: formatScore(data.found.score) }),
          text: data.found.text,
          tone: 'accent',
        },
      ]}
    />
  );
}

export function Beam(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('output.beam', { beams: beams.value, dropped: DROPPED });
  const steps = (data?.nodes.at(-1)?.step ?? 0) + 1;
  const playback = usePlayback(steps, Math.min(0.7, 10 / steps), data === undefined);
  useLive({ beams: beams.value });
  return (
    <>
      <Toolbar>
        <Slider label={words.beams} setting={beams} />
        <PlayControls playback={playback} />
      </Toolbar>
      <Diagram name={words.steps.beam.title} least={2.7 * (beams.value + DROPPED) + 1}>
        {(size) => data && <Tree {...{ data, size }} time={playback.time} />}
      </Diagram>
      {data && <Endings data={data} />}
    </>
  );
}

/** Each step is a column: first the paths that are kept, in their parents' order so that no two cross, then others. */
function rowsOfNodes(nodes: Search['nodes']): number[] {
  const rows: number[] = [];
  for (let step = 0; step <= (nodes.at(-1)?.step ?? 0); step++) {
    const column = [...nodes.entries()].filter(([, node]) => node.step === step);
    column.sort(([, a], [, b]) => Number(b.kept) - Number(a.kept) || (rows[a.parent] ?? 0) - (rows[b.parent] ?? 0));
    for (const [row, [at]] of column.entries()) rows[at] = row;
  }
  return rows;
}

interface TreeProps {
  data: Search;
  size: Size;
  time?: number;
}

export function Tree({ data, size, time = Infinity }: TreeProps): JSX.Element {
  const { nodes } = data;
  const rows = rowsOfNodes(nodes);
  const steps = (nodes.at(-1)?.step ?? 0) + 1;
  const emsOf = (labels: string[]): number => Math.max(1.5, ...labels.map(textWidth)) + 0.6;
  const ems = [emsOf([data.start])];
  for (let step = 0; step < steps; step++)
    ems.push(
      emsOf(nodes.filter((node) => node.step === step).flatMap(({ label, score }) => [label, formatScore(score)])),
    );
  const total = ems.reduce((sum, em) => sum + em, 0);
  const font = clamp(size.width / (total + 1.3 * steps), 0.875 * rem(), 1.3 * rem());
  const gap = Math.max(1.3 * font, (size.width - 1 - total * font) / steps);
  const lefts = ems.map((_, column) => ems.slice(0, column).reduce((sum, em) => sum + em * font + gap, 0));
  const width = Math.floor(total * font + gap * steps);
  const height = size.height - (width > size.width ? 14 : 0);
  const pitch = height / (Math.max(...rows) + 1);
  const tall = clamp(pitch * 0.6, Math.min(pitch - 3, 2.7 * font), 4 * font);
  const boxAt = (column: number, row: number) => ({
    x: lefts[column] as number,
    y: (row + 0.5) * pitch - tall / 2,
    width: (ems[column] as number) * font,
    height: tall,
  });
  const root = boxAt(0, (nodes.filter(({ step, kept }) => step === 0 && kept).length - 1) / 2);
  const boxes = nodes.map(({ step }, at) => boxAt(step + 1, rows[at] as number));
  const over = time >= steps;
  const fateOf = ({ kept, onPath }: Search['nodes'][number]): string =>
    onPath && over ? 'best' : kept ? 'kept' : 'dropped';
  return (
    <Scroller name={chapterWords().tree} {...size} follow={{ x: over ? 0 : (lefts[Math.floor(time) + 1] ?? 0) }}>
      <div class="output-tree" style={{ width: px(width), height: px(height), fontSize: px(font) }}>
        <Wires>
          {nodes.map((node, at) => {
            const [from, to] = [boxes[node.parent] ?? root, boxes[at] ?? root];
            const [x, y, endY] = [from.x + from.width, from.y + tall / 2, to.y + tall / 2];
            const path = `M${x} ${y}C${x + gap / 2} ${y} ${x + gap / 2} ${endY} ${to.x} ${endY}`;
            return (
              <path key={at} class={`output-twig output-${fateOf(node)}`} d={path} opacity={during(time, node.step)} />
            );
          })}
        </Wires>
        <At {...root} class={`output-node output-${over ? 'best' : 'kept'}`}>
          <b>{data.start}</b>
        </At>
        {nodes.map((node, at) => (
          <At
            key={at}
            {...(boxes[at] ?? root)}
            class={`output-node output-${fateOf(node)}`}
            opacity={during(time, node.step)}
          >
            <b>{node.label}</b>
            <span>{formatScore(node.score)}</span>
          </At>
        ))}
      </div>
    </Scroller>
  );
}
