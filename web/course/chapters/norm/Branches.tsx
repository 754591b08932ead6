import type { JSX } from 'preact';
import { formatNumber, formatPercent, rem, type Size } from '../../../figures/index.ts';
import { holds, skipping, toggled } from '../../changes/overrides.ts';
import { currentToken, type DataOf, fill, narrow, state, Toolbar, update, useLive, useQuery } from '../../kit.ts';
import { At, Diagram, Wires } from '../../layers/Diagram.tsx';
import { Outputs } from '../../layers/Outputs.tsx';
import { currentStack, fullStageName, layerWords, StackPicker, stageName, TokenPicker } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';

const isSkipped = (prefix: string): boolean => holds(state.overrides, skipping(prefix, 'sublayer'));
const toggleSkip = (prefix: string): void =>
  update({ overrides: toggled(state.overrides, skipping(prefix, 'sublayer')) });

export function Branches(): JSX.Element {
  const stack = currentStack();
  const data = useQuery('norm.branches', { stack, token: currentToken(stack) });
  useLive(data && { token: data.label });
  return (
    <>
      <Toolbar>
        <StackPicker />
        <TokenPicker />
      </Toolbar>
      <Diagram name={chapterWords().steps.branches.title} least={Math.max(16, 2 + 1.5 * (data?.rows.length ?? 0))}>
        {(size) => data && <River {...{ data, size }} />}
      </Diagram>
      {data && <Outputs items={[{ label: layerWords().writes, text: data.text }]} />}
    </>
  );
}

/** The stream flows down, as wide as its vector is long. Each branch joins it from the right, on the same scale. */
function River({ data: { rows }, size }: { data: DataOf<'norm.branches'>; size: Size }): JSX.Element {
  const words = chapterWords();
  const head = 1.9 * rem();
  const pitch = (size.height - head) / rows.length;
  const names = (narrow.value ? 5.5 : 11.5) * rem();
  const figures = (narrow.value ? 3 : 5.6) * rem();
  const widest = Math.max(...rows.flatMap(({ before, after }) => [before, after])) || 1;
  const longest = Math.max(...rows.map(({ branch }) => branch), widest / 4);
  const unit = (size.width - names - figures - 1.2 * rem()) / (widest + longest);
  const bank = widest * unit;
  const shore = rows.map(({ before, after }, at) => {
    const [y, from, to] = [head + (at + 0.5) * pitch, bank - before * unit, bank - after * unit];
    return `L${from} ${y - pitch / 3}C${from} ${y} ${to} ${y} ${to} ${y + pitch / 3}V${y + pitch / 2}`;
  });
  const thickness = Math.min(pitch * 0.55, 2 * rem());
  const first = rows[0]?.before ?? 0;
  return (
    <>
      <At x={0} y={0} width={bank} height={head} align="end" class="norm-road">
        {words.stream}
      </At>
      <At x={bank + 0.9 * rem()} y={0} width={size.width - bank - rem()} height={head} align="start">
        <b>{words.added}</b>
      </At>
      <Wires>
        <path class="norm-river" d={`M${bank} ${head}H${bank - first * unit}${shore.join('')}H${bank}z`} />
        {rows.map(({ prefix, kind, branch, before, after }, at) => {
          const [length, tip] = [branch * unit, Math.min(thickness / 2, branch * unit)];
          return (
            <g key={prefix} transform={`translate(${bank} ${head + (at + 0.5) * pitch})`}>
              <path
                class="norm-tributary"
                data-kind={kind}
                data-skipped={isSkipped(prefix) || undefined}
                d={`M4 0l${tip} ${-thickness / 2}H${4 + length}v${thickness}H${4 + tip}z`}
              />
              <text x={length + 10}>
                {!narrow.value && `${formatNumber(branch)} `}
                <tspan class="layers-tick">{before > 0 && formatPercent(branch / before)}</tspan>
              </text>
              <text x={-8} y={pitch / 2 - 0.7 * rem()} text-anchor="end">
                {formatNumber(after)}
              </text>
            </g>
          );
        })}
        {pitch > 2.6 * rem() && (
          <text x={bank - 8} y={head + 0.75 * rem()} text-anchor="end">
            {formatNumber(first)}
          </text>
        )}
      </Wires>
      {rows.map((row, at) => (
        <At key={row.prefix} x={size.width - names} y={head + at * pitch} width={names} height={pitch} align="end">
          <button
            type="button"
            class="layers-block norm-skip"
            data-kind={row.kind}
            aria-pressed={isSkipped(row.prefix)}
            title={fill(words.skip, { name: fullStageName(row) })}
            onClick={() => toggleSkip(row.prefix)}
          >
            {narrow.value ? stageName(row) : fullStageName(row)}
          </button>
        </At>
      ))}
    </>
  );
}
