/** One weight's update, with every number that goes into it. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatFixed, formatNumber, Heatmap, LineChart } from '../../../figures/index.ts';
import { Select, setting, textSetting, useLive } from '../../kit.ts';
import type { OpenedStep } from '../../training/opened-step.ts';
import { runWords } from '../../training/words.ts';
import { StepToolbar, WhenPrepared } from './controls.tsx';
import { lab, trainingWords } from './lab.ts';
import { useOpenedStep } from './opened.ts';
import './adam.css';

const matrix = textSetting('training.matrix');
const place = setting<number[]>(
  'training.cell',
  [],
  (value) => Array.isArray(value) && value.every((one) => Number.isInteger(one) && one >= 0),
);

/** Four significant digits, written out for as long as the zeros can be counted. */
function number(value: number): string {
  const zeros = -Math.ceil(Math.log10(Math.abs(value)));
  return zeros >= 3 && zeros <= 5 ? formatFixed(value, zeros + 4) : formatNumber(value, 4);
}

/** After a sign, a negative number needs brackets. */
const operand = (value: number): string => (value < 0 ? `(${number(value)})` : number(value));
const constant = (value: number): string => `${Number(value.toPrecision(4))}`;
const weight = (value: number): string => formatFixed(value, 6);
const signed = (value: number): string => `${value < 0 ? '−' : '+'} ${weight(Math.abs(value))}`;

function Working({ opened: { update: u, report, settings, cell } }: { opened: OpenedStep }): JSX.Element {
  const { adam } = trainingWords();
  const { beta1, beta2, epsilon } = settings;
  const corrected = `${number(u.first)} / ${constant(report.firstCorrection)}`;
  const correctedSquares = `${number(u.second)} / ${constant(report.secondCorrection)}`;
  const lines: [title: string, ...sums: [symbol: string, working: string, result: string][]][] = [
    [
      adam.gradient(cell.index.join(', ')),
      ['g', `${number(u.gradient)} × ${constant(report.clipFactor)}`, number(u.clipped)],
    ],
    [
      adam.first,
      ['m', `${beta1} × ${operand(u.firstBefore)} + ${constant(1 - beta1)} × ${operand(u.clipped)}`, number(u.first)],
    ],
    [
      adam.second,
      [
        'v',
        `${beta2} × ${number(u.secondBefore)} + ${constant(1 - beta2)} × (${number(u.clipped)})²`,
        number(u.second),
      ],
    ],
    [adam.corrected, ['m′', corrected, number(u.firstCorrected)], ['v′', correctedSquares, number(u.secondCorrected)]],
    [
      adam.move,
      [
        'Δ',
        `−${constant(report.rate)} × ${operand(u.firstCorrected)} / (√${number(u.secondCorrected)} + ${number(epsilon)})`,
        weight(u.change),
      ],
    ],
    [adam.weight, ['w', `${weight(u.before)} ${signed(u.change)} ${signed(u.decay)}`, weight(u.after)]],
  ];
  return (
    <ol class="training-working" data-figure="adam">
      {lines.map(([title, ...sums]) => (
        <li key={title}>
          <span>{title}</span>
          {sums.map(([symbol, working, result]) => (
            <p key={symbol}>
              <i>{symbol}</i>
              <span>
                = {working} <b>= {result}</b>
              </span>
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
}

export function Adam(): JSX.Element {
  const words = trainingWords();
  // Until the reader picks a cell, it stays the one that had the largest gradient at first, so that it can be followed.
  const first = useMemo((): { index?: number[] } => ({}), [matrix.value]);
  const { moment, opened } = useOpenedStep({
    weight: matrix.value,
    index: place.value.length ? place.value : first.index,
  });
  if (!matrix.value || opened?.cell.tensor === matrix.value) first.index ??= opened?.cell.index;
  useLive(opened && { before: weight(opened.update.before), after: weight(opened.update.after) });
  const [row = 0, column = 0] = opened?.cell.index ?? [];
  const chooseMatrix = (name: string): void => {
    place.set([]);
    matrix.set(name);
  };
  return (
    <>
      <StepToolbar shown={moment} />
      <WhenPrepared>
        {opened && (
          <div class="training-adam">
            <div>
              <Select
                label={words.matrix}
                hideLabel
                options={opened.matrices}
                value={opened.cell.tensor}
                onChange={chooseMatrix}
              />
              <Heatmap
                data={{ values: opened.gradient.values, shape: opened.gradient.shape }}
                title={words.gradients}
                square
                selected={{ row, column }}
                onSelect={(...index) => place.set(index)}
              />
              <LineChart
                name={words.path}
                title={words.path}
                xTitle={runWords().step}
                xRange={[0, lab.facts?.steps]}
                marker={opened.report.step}
                series={[{ name: words.weight, colour: 'accent', ...opened.path }]}
              />
            </div>
            <Working opened={opened} />
          </div>
        )}
      </WhenPrepared>
    </>
  );
}
