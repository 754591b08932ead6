import type { JSX } from 'preact';
import { BarChart, formatFixed, Heatmap } from '../../../figures/index.ts';
import { en } from '../../en/embedding.ts';
import { currentToken, Fill, inLanguage, Question, useQuery } from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';

export function Repeated(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('embedding.repeated', { token: currentToken('encoder') });
  const values = data && { token: data.label, first: data.first, second: data.second };
  const labels = data && [data.first, data.second].map((place) => ({ text: data.label, sub: words.place(place) }));
  return (
    <Question words={words.repeated} answer={data?.answer} values={values}>
      {data &&
        (['rows', 'encoded'] as const).map((stage) => (
          <Fill key={stage} class="embedding-pair">
            <Heatmap
              data={data[stage]}
              title={words.stages[stage](data[stage].same)}
              rows={labels}
              strips="rows"
              scale={{ kind: 'diverging', limit: data[stage].limit }}
            />
          </Fill>
        ))}
    </Question>
  );
}

export function Nearest(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('embedding.nearest', undefined);
  const tokens = data?.choices ?? [];
  const choices = Object.fromEntries(
    tokens.map(({ id }, at) => [`choice${at}`, `“**{token${at}}**” · ${words.id(id)}`]),
  );
  const values = data && {
    ...Object.fromEntries(tokens.map(({ label }, at) => [`token${at}`, label])),
    token: data.centre.label,
    id: data.centre.id,
    nearest: tokens[data.answer]?.label,
    cosine: formatFixed(data.cosines[data.answer] ?? 0),
  };
  return (
    <Question words={{ ...words.nearest, choices }} answer={data && `choice${data.answer}`} values={values}>
      {data && (
        <BarChart
          name={words.cosine}
          horizontal
          labels={tokens.map(({ label, id }) => `${label} · ${words.id(id)}`)}
          series={[{ name: words.cosine, y: data.cosines, colour: 'accent' }]}
          yTitle={words.cosineWith(data.centre.label)}
          yRange={[-1, 1]}
          active={data.answer}
        />
      )}
    </Question>
  );
}
