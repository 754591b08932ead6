import type { JSX } from 'preact';
import { BarChart } from '../../../figures/index.ts';
import { Fill, Question, useQuery } from '../../kit.ts';
import { Outputs } from '../../layers/Outputs.tsx';
import { chapterWords } from './words.ts';

export function Tamper(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('decoder.tamper', undefined);
  const values = { old: data?.labels[data.place], replacement: data?.replacement };
  return (
    <Question words={words.tamper} answer={data?.answer} values={values}>
      <Fill>
        {data && (
          <BarChart
            name={words.moved}
            yTitle={words.moved}
            xTitle={words.reads}
            labels={data.labels}
            active={data.place}
            series={[{ name: words.moved, y: data.distances }]}
          />
        )}
      </Fill>
    </Question>
  );
}

export function Blind(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('decoder.blind', undefined);
  return (
    <Question words={words.blind} answer={data?.answer}>
      {data && (
        <Outputs
          lines={3}
          items={[
            { label: words.intact, source: data.pairs[0]?.source, text: data.intact, tone: 'good' },
            ...data.pairs.map(({ source, text }) => ({ label: words.silenced, source, text, tone: 'bad' as const })),
          ]}
        />
      )}
    </Question>
  );
}
