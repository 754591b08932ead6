import type { JSX } from 'preact';
import { formatPercent } from '../../../figures/index.ts';
import { Fill, Question, useQuery } from '../../kit.ts';
import { Diagram } from '../../layers/Diagram.tsx';
import { Endings, formatScore, Tree } from './Beam.tsx';
import { Chances } from './Sampling.tsx';
import { chapterWords } from './words.ts';

export function Warmer(): JSX.Element {
  const data = useQuery('output.warmer', undefined);
  const values = {
    favourite: data?.favourite.label,
    before: data && formatPercent(data.favourite.probability),
    after: data && formatPercent(data.favourite.chance),
  };
  return (
    <Question words={chapterWords().warmer} answer={data?.answer} values={values}>
      <Fill class="output-chances">{data && <Chances {...data} />}</Fill>
    </Question>
  );
}

const BEAMS = 4;

export function Wider(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('output.beam', { beams: BEAMS, dropped: 0 });
  const values = {
    beams: BEAMS,
    found: data && formatScore(data.found.score),
    greedy: data && formatScore(data.greedy.score),
  };
  return (
    <Question words={words.wider} answer={data?.answer} values={values}>
      <Diagram name={words.steps.beam.title} least={10}>
        {(size) => data && <Tree {...{ data, size }} />}
      </Diagram>
      {data && <Endings data={data} />}
    </Question>
  );
}
