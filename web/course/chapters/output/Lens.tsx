import type { JSX } from 'preact';
import { flagSetting, Toggle, Toolbar, useQuery } from '../../kit.ts';
import { layerName, stageName } from '../../layers/spot.tsx';
import { GuessGrid } from './GuessGrid.tsx';
import { chapterWords } from './words.ts';

const fine = flagSetting('output.fine');

export function Lens(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('output.lens', { fine: fine.value });
  const final = data?.guesses.at(-1);
  return (
    <>
      <Toolbar>
        <Toggle label={words.everySublayer} setting={fine} />
      </Toolbar>
      {data && (
        <GuessGrid
          name={words.steps.lens.title}
          mark={words.asFinal}
          headings={[
            words.after,
            ...data.stages.map((stage) =>
              data.fine || stage.kind === 'start' ? stageName(stage) : layerName(stage.layer),
            ),
          ]}
          rows={data.reads.map((heading, place) => ({
            heading,
            guesses: data.guesses
              .flatMap((column) => column[place] ?? [])
              .map((guess) => ({ ...guess, marked: guess.token === final?.[place]?.token })),
          }))}
        />
      )}
    </>
  );
}
