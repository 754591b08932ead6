import type { JSX } from 'preact';
import { Heatmap } from '../../../figures/index.ts';
import { en } from '../../en/heads.ts';
import { Fill, Inline, inLanguage, labelsOf, Question, useQuery, view } from '../../kit.ts';
import { zh } from '../../zh/heads.ts';
import { encoderHead, useStages } from '../attention/AttentionFigure.tsx';
import { Products } from '../attention/Terms.tsx';

export function DivisorQuestion(): JSX.Element {
  const words = inLanguage({ en, zh });
  const answer = useQuery('heads.divisor', encoderHead());
  const head = useStages('encoder.self_attention');
  return (
    <Question words={words.divisor} answer={answer}>
      <Fill class="attention-chart">{head && <Products head={head} />}</Fill>
    </Question>
  );
}

export function SilenceQuestion(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('heads.silenced', encoderHead());
  const rows = labelsOf(view().source);
  return (
    <Question words={words.silence} answer={data?.answer} values={{ changed: data?.changed ?? 0 }}>
      <Fill class={`attention-pair ${rows.length <= 4 ? 'heads-stacked' : ''}`}>
        <Heatmap
          data={data?.merged}
          rows={rows}
          name={words.joined}
          title={<Inline text={words.changeBefore} />}
          strips="rows"
        />
        <Heatmap
          data={data?.output}
          rows={rows}
          name={words.output}
          title={<Inline text={words.changeAfter} />}
          strips="rows"
        />
      </Fill>
    </Question>
  );
}
