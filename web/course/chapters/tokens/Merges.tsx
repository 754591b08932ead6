import type { JSX } from 'preact';
import { Fit, formatCount, px, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/tokens.ts';
import {
  Button,
  Callout,
  chooseModel,
  type DataOf,
  Fill,
  inLanguage,
  PlayControls,
  TextField,
  Toolbar,
  textSetting,
  useLive,
  usePlayback,
  useQuery,
} from '../../kit.ts';
import { zh } from '../../zh/tokens.ts';
import type { Brick } from './queries.ts';
import './merges.css';

type Rows = DataOf<'tokens.merges'>;

const ownText = textSetting('tokens.word');
const RARE_WORD = 'unbelievably';

/** A wall of bricks: the same letters in every row, joined into longer pieces as the vocabulary grows. */
export function Merges(): JSX.Element {
  const words = inLanguage({ en, zh });
  const rows = useQuery('tokens.merges', { text: ownText.value });
  const playback = usePlayback(rows ? rows.length - 1 : 0, 0.7);
  const learned = rows === undefined || rows.length > 1;
  useLive({ wall: learned ? words.wall : null });
  return (
    <>
      {learned ? (
        <Toolbar>
          <PlayControls playback={playback} />
          <TextField label={words.tryText} hideLabel placeholder={words.tryText} setting={ownText} />
          <Button
            pressed={ownText.value === RARE_WORD}
            onClick={() => ownText.set(ownText.value === RARE_WORD ? '' : RARE_WORD)}
          >
            {RARE_WORD}
          </Button>
        </Toolbar>
      ) : (
        <Callout>
          {words.noMerges}{' '}
          <Button onClick={() => chooseModel({ kind: 'bundled', name: 'en-fr' })}>{words.useTranslator}</Button>
        </Callout>
      )}
      <Fill>
        <Fit>{(size) => rows && <Wall rows={rows} size={size} built={Math.floor(playback.time)} />}</Fit>
      </Fill>
    </>
  );
}

/** The wall's grid has this many columns for a letter, and one for the gap between words. */
const LETTER = 2;

/** Each brick with the columns that it covers. */
function laid(bricks: readonly Brick[]) {
  let end = 0;
  return bricks.map(({ text, startsWord }) => {
    const [letters, start] = [[...text], end + Number(startsWord && end > 0)];
    end = start + LETTER * letters.length;
    return { letters, start, end };
  });
}

const letterCount = (bricks: ReturnType<typeof laid>): number => bricks.flatMap(({ letters }) => letters).length;

function Wall({ rows, size, built }: { rows: Rows; size: Size; built: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const courses = rows.map(({ bricks }) => laid(bricks));
  const finished = courses.at(-1) ?? [];
  const total = finished.at(-1)?.end ?? 0;
  const width = size.width - 7.2 * rem();
  const most = Math.floor((LETTER * width) / (0.9 * rem()));
  const shown = finished.findLast(({ end }) => end <= most)?.end ?? Math.min(most, total);
  const pitch = Math.min((LETTER * width) / Math.max(shown, 1), 5 * rem());
  const singles = courses[0] ?? [];
  const height = Math.min((size.height - 3.5 * rem()) / rows.length, 7 * rem());
  return (
    <div class="tokens-wall" data-figure="merges" style={{ '--type': px(Math.min(pitch, height * 0.42)) }}>
      <div class="tokens-wall-head">
        <b>{words.vocabularySize}</b>
        <span>
          {shown < total &&
            words.firstLetters(letterCount(singles.filter(({ end }) => end <= shown)), letterCount(singles))}
        </span>
        <b>{words.tokenCount}</b>
      </div>
      {courses.map((bricks, row) => (
        <div key={row} class="tokens-course" data-waiting={row > built} style={{ height: px(height) }}>
          <b>{formatCount(rows[row]?.size ?? 0)}</b>
          <div style={{ gridTemplateColumns: `repeat(${Math.max(shown, 1)}, ${px(pitch / LETTER)})` }}>
            {bricks
              .filter(({ end }) => end <= shown)
              .map(({ letters, start, end }) => (
                <span
                  key={start}
                  data-new={row > 0 && !courses[row - 1]?.some((old) => old.start === start && old.end === end)}
                  data-joined={letters.length > 1}
                  style={{ gridColumn: `${start + 1} / ${end + 1}` }}
                >
                  {letters.map((letter, at) => (
                    <i key={at}>{letter}</i>
                  ))}
                </span>
              ))}
          </div>
          <b>{bricks.length}</b>
        </div>
      ))}
    </div>
  );
}
