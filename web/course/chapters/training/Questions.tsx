import type { JSX } from 'preact';
import { BarChart, formatCount, formatFixed, formatNumber } from '../../../figures/index.ts';
import { Fill, Question, useQuery } from '../../kit.ts';
import { trainingWords } from './lab.ts';
import './race.css';

/** The choice whose number is nearest, as a ratio, to the measured one. */
function nearest<Choice extends string>(measured: number, choices: Record<Choice, number>): Choice {
  const distance = (choice: Choice): number => Math.abs(Math.log(measured / choices[choice]));
  return (Object.keys(choices) as Choice[]).reduce((best, choice) =>
    distance(choice) < distance(best) ? choice : best,
  );
}

export function FirstLoss(): JSX.Element {
  const words = trainingWords();
  const rows = useQuery('training.firstLosses', undefined);
  const asked = rows?.find(({ vocabulary }) => vocabulary === 1000);
  return (
    <Question
      words={words.firstLoss}
      answer={asked && nearest(asked.loss, { tiny: 0.001, one: 1, seven: 7, huge: 1000 })}
      values={{ loss: formatFixed(asked?.loss ?? 0), blind: formatFixed(asked?.blind ?? 0) }}
    >
      <Fill>
        <BarChart
          name={words.firstLosses}
          xTitle={words.vocabularySize}
          labels={rows?.map(({ vocabulary }) => formatCount(vocabulary)) ?? []}
          series={[
            { name: words.firstLosses, colour: 1, y: rows?.map(({ loss }) => loss) ?? [] },
            { name: words.blind, colour: 7, y: rows?.map(({ blind }) => blind) ?? [] },
          ]}
        />
      </Fill>
    </Question>
  );
}

export function FirstMove(): JSX.Element {
  const words = trainingWords();
  const data = useQuery('training.firstMoves', undefined);
  const { gradients = [], moves = [], rate = 0 } = data ?? {};
  const ratio = (values: number[]): number => (values[0] ?? 1) / (values.at(-1) ?? 1);
  const labels = gradients.map((_, place) => `w${place + 1}`);
  return (
    <Question
      words={words.firstMove}
      answer={
        data && nearest(ratio(moves), { proportional: ratio(gradients), root: Math.sqrt(ratio(gradients)), same: 1 })
      }
      values={{
        ratio: formatFixed(ratio(gradients), 0),
        root: formatFixed(Math.sqrt(ratio(gradients)), 0),
        rate: `${Number(rate.toPrecision(3))}`,
        first: formatNumber(moves[0] ?? 0),
        last: formatNumber(moves.at(-1) ?? 0),
      }}
    >
      <div class="training-pair">
        <BarChart
          name={words.gradientSize}
          title={words.gradientSize}
          xTitle={words.weight}
          labels={labels}
          series={[{ name: words.gradientSize, colour: 1, y: gradients }]}
        />
        <BarChart
          name={words.distance}
          title={words.distance}
          xTitle={words.weight}
          labels={labels}
          series={[{ name: words.distance, colour: 'accent', y: moves }]}
        />
      </div>
    </Question>
  );
}
