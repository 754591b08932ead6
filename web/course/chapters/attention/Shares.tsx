/** The blackboard's softmax and dropout, both drawn as shares of one bar. */
import type { JSX } from 'preact';
import { Fit, formatCount, formatFixed, formatNumber, rem, type Size, textWidth } from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import {
  Button,
  type DataOf,
  Fill,
  inLanguage,
  numberSetting,
  PlayControls,
  Slider,
  Toolbar,
  useLive,
  usePlayback,
  useQuery,
} from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { chalk, QueryPicker } from './blackboard.tsx';
import { Arrow, type Box, between, during, Sketch, Write } from './drawing.tsx';

/** A colour for each of the three tokens. None is that of a query, a key or a value. */
const COLOURS = ['series-0', 'series-3', 'series-5'];

/** A token's part of a bar, with as much of its label as fits. */
function Share({ token, label, ...box }: Box & { token: number; label: readonly string[] }): JSX.Element {
  const size = Math.min(box.height * 0.42, 1.4 * rem());
  const text = [label.join('  '), label.at(-1)].find((one = '') => textWidth(one) * Math.max(size, 13) < box.width - 4);
  return (
    <>
      <rect {...box} width={Math.max(box.width, 0)} rx={5} fill={`var(--${COLOURS[token]})`} stroke="var(--surface)" />
      <Write x={box.x + box.width / 2} y={box.y + box.height / 2} size={size} colour="on-accent">
        {text}
      </Write>
    </>
  );
}

/** Where each share starts when they are laid end to end. */
const startOf = (shares: ArrayLike<number>, token: number): number =>
  Array.from(shares)
    .slice(0, token)
    .reduce((before, share) => before + share, 0);

export function Softmax(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('attention.blackboard', chalk());
  const playback = usePlayback(3, 1.4, data?.row);
  useLive(data && { query: words.chalkTokens[data.row] });
  return (
    <>
      <Toolbar class="attention-spread">
        <PlayControls playback={playback} />
        <QueryPicker />
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => data && <SoftmaxRows data={data} time={playback.time} {...size} />}</Fit>
      </Fill>
    </>
  );
}

function SoftmaxRows({
  data,
  time,
  width,
  height,
}: Size & { data: DataOf<'attention.blackboard'>; time: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const weights = data.mixture.weights.values;
  const scores = data.scores.values.slice(data.row * 3, data.row * 3 + 3);
  const left = Math.max(width * 0.2, 4.6 * rem());
  const [column, head] = [(width - left) / 3, 2.4 * rem()];
  const band = (height - head) / 4;
  const thick = band * 0.27;
  const large = Math.min(band * 0.24, column * 0.24);
  const reach = (column * 0.42) / (Math.max(...scores.map(Math.abs)) || 1);
  const longest = Math.max(...data.powers);
  const middle = (token: number): number => left + (token + 0.5) * column;
  const barY = (stage: number): number => head + (stage + 0.42) * band;
  const signed =
    (values: Float32Array, stage: number) =>
    (token: number): Box => {
      const length = (values[token] ?? 0) * reach;
      return { x: middle(token) + Math.min(length, 0), y: barY(stage), width: Math.abs(length), height: thick };
    };
  const stages = [
    { name: words.scores, numbers: scores, box: signed(scores, 0) },
    { name: '÷ √4', numbers: data.scaled.values, box: signed(data.scaled.values, 1) },
    {
      name: 'exp',
      numbers: data.powers,
      box: (token: number): Box => {
        const length = Math.max(((data.powers[token] ?? 0) / longest) * column * 0.9, 2);
        return { x: middle(token) - length / 2, y: barY(2), width: length, height: thick };
      },
    },
    {
      name: `÷ ${formatNumber(data.total, 4)}`,
      numbers: weights,
      box: (token: number): Box => ({
        x: left + startOf(weights, token) * 3 * column,
        y: barY(3),
        width: (weights[token] ?? 0) * 3 * column,
        height: band * 0.38,
      }),
    },
  ];
  return (
    <Sketch width={width} height={height} name={words.softmaxFigure} tensor="blackboard.weights">
      {words.chalkTokens.map((token, at) => (
        <Write key={token} x={middle(at)} y={head * 0.4} size={large * 0.9} colour={COLOURS[at]}>
          {token}
        </Write>
      ))}
      {stages.map(({ name, numbers, box }, stage) => {
        const arrived = stage ? during(time, stage - 0.9, 0.8) : 1;
        const [top, last] = [head + stage * band, stage === 3];
        return (
          <g key={stage} opacity={arrived > 0 ? 1 : 0}>
            <path d={`M${left} ${top}H${width}`} stroke="var(--line)" />
            <g opacity={arrived}>
              {stage > 0 && (
                <Arrow
                  path={`M${left * 0.42} ${top - band * 0.12}v${band * 0.28}`}
                  tip={[left * 0.42, top + band * 0.16]}
                  turn={90}
                  colour="line-strong"
                />
              )}
              <Write x={left * 0.42} y={top + band * 0.44} size={large * 0.85}>
                {name}
              </Write>
              <Write x={left * 0.42} y={top + band * 0.68} size={large * 0.5} colour="ink-soft">
                {words.softmaxNotes[stage]}
              </Write>
            </g>
            {Array.from(numbers, (number, token) => {
              const [from, to] = [stages[stage - 1]?.box(token) ?? box(token), box(token)];
              const now = (side: keyof Box): number => between(from[side], to[side], arrived);
              return (
                <g key={token}>
                  <Write x={middle(token)} y={top + band * 0.22} size={large} opacity={during(arrived, 0.8, 0.2)}>
                    {last ? formatFixed(number) : formatNumber(number)}
                  </Write>
                  <Share
                    token={token}
                    label={last ? [words.chalkTokens[token] ?? ''] : []}
                    x={now('x')}
                    y={now('y')}
                    width={now('width')}
                    height={now('height')}
                  />
                  {stage < 2 && (
                    <path d={`M${middle(token)} ${to.y - 3}v${thick + 9}`} stroke="var(--ink)" stroke-width={2} />
                  )}
                </g>
              );
            })}
            {last && (
              <g opacity={arrived}>
                <path
                  d={`M${left} ${top + band * 0.83}v5H${width}v-5`}
                  fill="none"
                  stroke="var(--ink)"
                  stroke-width={2}
                />
                <Write x={middle(1)} y={top + band * 0.83 + 1.1 * rem()} colour="attention">
                  {words.sumsToOne}
                </Write>
              </g>
            )}
          </g>
        );
      })}
    </Sketch>
  );
}

const rate = numberSetting('attention.rate', 0.3, 0, 0.9, 0.05);
const seed = numberSetting('attention.seed', 0, 0, 2 ** 31 - 1);

export function Dropout(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('attention.blackboardDropout', { ...chalk(), rate: rate.value, seed: seed.value });
  const playback = usePlayback(6, 0.5, seed.value);
  useLive(data && { rate: formatFixed(rate.value), factor: formatFixed(data.factor) });
  return (
    <>
      <Toolbar class="attention-spread">
        <Slider label={words.rate} setting={rate} />
        <Button icon="shuffle" onClick={() => seed.set((seed.value + 1) % seed.max)}>
          {words.drawAgain}
        </Button>
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => data && <Draws data={data} time={playback.time} {...size} />}</Fit>
      </Fill>
    </>
  );
}

function Draws({
  data,
  time,
  width,
  height,
}: Size & { data: DataOf<'attention.blackboardDropout'>; time: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const rows = [
    { name: words.weights, ...data.weights },
    ...data.draws.map((draw, at) => ({ name: words.draw(at), ...draw })),
    { name: words.mean, ...data.mean },
  ];
  const size = Math.min(1.15 * rem(), width * 0.038);
  const [left, right, head] = [4.6 * size, 3 * size, 1.8 * rem()];
  const band = (height - head) / (rows.length + 1);
  const one = (width - left - right) / Math.max(1.05, ...rows.map(({ sum }) => sum));
  const topOf = (row: number): number =>
    head + (row + (row > 0 ? 0.4 : 0) + (row === rows.length - 1 ? 0.4 : 0)) * band;
  return (
    <Sketch width={width} height={height} name={words.dropoutFigure}>
      <Write x={left + one} y={head * 0.1} size={size}>
        1
      </Write>
      <Write x={width} y={head * 0.35} size={size} anchor="end" colour="ink-soft">
        {words.sum}
      </Write>
      {rows.map(({ name, shares, sum }, row) => {
        // A draw starts as a copy of the weights. Its dropped shares then shrink away, and the others grow.
        const done = row ? during(time, row - 1) : 1;
        const now = shares.map((share, token) => between(data.weights.shares[token] ?? 0, share, done));
        const [y, thick] = [topOf(row), band * 0.8];
        const isDraw = row > 0 && row < rows.length - 1;
        const dropped = words.chalkTokens.filter((_, token) => shares[token] === 0);
        const loss = `✕ ${dropped.join('  ✕ ')}`;
        const spare = (width - right - left - sum * one) / size > textWidth(loss) + 1;
        return (
          <g key={name} opacity={done > 0 ? 1 : 0.2}>
            <rect x={left} y={y} width={one} height={thick} rx={5} fill="var(--sunken)" />
            <Write x={left - size / 2} y={y + thick / 2} size={size} anchor="end" colour={isDraw ? 'ink-soft' : 'ink'}>
              {name}
            </Write>
            {Array.from(now, (share, token) => (
              <Share
                key={token}
                token={token}
                label={[words.chalkTokens[token] ?? '', formatFixed(share)]}
                x={left + startOf(now, token) * one}
                y={y}
                width={share * one}
                height={thick}
              />
            ))}
            {isDraw && dropped.length > 0 && spare && (
              <Write
                x={left + sum * one + size / 2}
                y={y + thick / 2}
                size={size}
                anchor="start"
                colour="ink-soft"
                opacity={done}
              >
                {loss}
              </Write>
            )}
            <Write x={width} y={y + thick / 2} size={size} anchor="end" opacity={done}>
              {formatFixed(sum)}
            </Write>
            <path
              d={`M${left + one} ${y - band * 0.2}v${band * 0.2}m0 ${thick}v${band * 0.2}`}
              stroke="var(--ink)"
              stroke-width={2}
            />
          </g>
        );
      })}
      <Write x={left} y={topOf(rows.length - 1) - band * 0.24} size={size * 0.85} anchor="start" colour="ink-soft">
        {words.ofDraws(formatCount(data.count))}
      </Write>
    </Sketch>
  );
}
