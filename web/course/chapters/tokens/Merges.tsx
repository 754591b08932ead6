import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { clamp, formatCount, rem, type Size, textWidth } from '../../../figures/index.ts';
import { en } from '../../en/tokens.ts';
import {
  Button,
  Callout,
  chooseModel,
  type DataOf,
  inLanguage,
  narrow,
  PlayControls,
  state,
  TextField,
  Toolbar,
  textSetting,
  useLive,
  usePlayback,
  useQuery,
} from '../../kit.ts';
import { Diagram, Wires } from '../../layers/Diagram.tsx';
import { zh } from '../../zh/tokens.ts';
import type { Piece } from './merge-tree.ts';
import './merges.css';

type Tree = DataOf<'tokens.merges'>;

const ownText = textSetting('tokens.word');
const RARE_WORD = 'unbelievably';

export function Merges(): JSX.Element {
  const words = inLanguage({ en, zh });
  const [page, setPage] = useState(0);
  useEffect(() => setPage(0), [ownText.value, state.text]);
  const tree = useQuery('tokens.merges', { text: ownText.value, page, room: narrow.value ? 14 : 27 });
  const joins = tree?.joins.length ?? 0;
  const playback = usePlayback(joins, 0.55, tree?.letters.map(({ text }) => text).join());
  const done = Math.floor(playback.time);
  const learned = tree?.learned ?? true;
  useLive({ tree: learned ? words.tree : null });
  const figure = useMemo(
    () => (
      <Diagram name={words.steps.merges.title} least={19}>
        {(size) => tree && <Branches {...{ tree, size, done }} />}
      </Diagram>
    ),
    [tree, done, words],
  );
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
      {tree && joins > 0 && <LatestJoin {...{ tree, done }} />}
      {figure}
      {tree && (
        <div class="tokens-tally">
          <b>{words.tally(tree.letters.length, standing(tree, done).length)}</b>
          {tree.pages > 1 && (
            <Button onClick={() => setPage((tree.page + 1) % tree.pages)}>
              {words.part(tree.page + 1, tree.pages)}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** The pieces that the text is in after `done` joins. */
function standing({ letters, joins }: Tree, done: number): Piece[] {
  const made = joins.slice(0, done);
  const used = new Set(made.flatMap(({ parts }) => parts));
  return [...letters, ...made].filter((_, place) => !used.has(place));
}

function LatestJoin({ tree, done }: { tree: Tree; done: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const pieces = [...tree.letters, ...tree.joins];
  const join = tree.joins[done - 1];
  return (
    <p class="tokens-join">
      {join ? (
        <>
          <b>
            {join.parts.map((part) => pieces[part]?.label).join(' + ')} → <mark>{join.label}</mark>
          </b>
          {words.learnedAs(join.id, formatCount(tree.size))}
        </>
      ) : (
        <b>{words.onlyLetters}</b>
      )}
    </p>
  );
}

/** The room between two words, in letters. */
const WORD_GAP = 0.4;

/** Letters along the top, each join below its parts, and the pieces that are left along the bottom. */
function Branches({ tree, size, done }: { tree: Tree; size: Size; done: number }): JSX.Element {
  const { letters, joins } = tree;
  const pieces = [...letters, ...joins];
  let span = 0;
  const starts = letters.map(({ startsWord }, at) => {
    span += 1 + (startsWord && at > 0 ? WORD_GAP : 0);
    return span - 1;
  });
  const pitch = Math.min(size.width / span, 7 * rem());
  const margin = (size.width - span * pitch) / 2;
  const middle = ({ from, to }: Piece): number => margin + ((starts[from] ?? 0) + (to - from) / 2) * pitch;

  const deepest = Math.max(0, ...joins.map(({ depth }) => depth));
  const type = clamp(Math.min(pitch * 0.98, size.height / (deepest + 2) / 2.9), 0.75 * rem(), 3.2 * rem());
  const small = Math.max(type * 0.5, 0.75 * rem());
  const [plain, tall] = [type * 1.5, type * 1.42 + small * 1.2];
  const fall = (size.height - plain - (deepest + 1) * tall) / (deepest + 1);
  const top = (depth: number): number => (depth ? plain + depth * fall + (depth - 1) * tall : 0);
  const bottom = ({ depth }: Piece): number => top(depth) + (depth ? tall : plain);
  const floor = top(deepest + 1);

  const branch = (part: Piece, join: Piece): string => {
    const [x, y] = [middle(part), top(join.depth) - fall];
    return `M${x} ${bottom(part)}V${y}C${x} ${y + fall * 0.7} ${middle(join)} ${y + fall * 0.3} ${middle(join)} ${y + fall}`;
  };
  const branches = (some: readonly Piece[]): string =>
    some.flatMap((join) => join.parts.map((part) => branch(pieces[part] as Piece, join))).join('');

  const chip = (piece: Piece, kind: string): JSX.Element => {
    const token = kind === 'token';
    const text = token ? piece.label : piece.text;
    const room = (piece.to - piece.from) * pitch - 2;
    const id = (token || piece.depth > 0) && textWidth(`${piece.id}`) * small < room ? piece.id : undefined;
    const width = token ? room : Math.min(room, (textWidth(text) + 0.9) * type);
    const y = token ? floor : top(piece.depth);
    return (
      <g key={`${token} ${piece.from} ${piece.to}`} data-kind={kind} transform={`translate(${middle(piece)} ${y})`}>
        <rect x={-width / 2} width={width} height={token || piece.depth ? tall : plain} rx={type / 4} />
        <text y={type * 0.72} font-size={Math.min(type, (room - 2) / textWidth(text))}>
          {text}
        </text>
        {id !== undefined && (
          <text y={type * 1.36 + small / 2} font-size={small}>
            {id}
          </text>
        )}
      </g>
    );
  };
  const left = standing(tree, done);
  return (
    <Wires>
      <g class="tokens-tree" stroke-width={clamp(type / 9, 2, 4)}>
        <path data-kind="waiting" d={branches(joins.slice(done))} />
        <path data-kind="token" d={left.map((piece) => `M${middle(piece)} ${bottom(piece)}V${floor}`).join('')} />
        <path d={branches(joins.slice(0, done))} />
        {letters.map((letter) => chip(letter, 'letter'))}
        {joins.map((join, at) => chip(join, at >= done ? 'waiting' : at === done - 1 ? 'latest' : 'joined'))}
        {left.map((piece) => chip(piece, 'token'))}
      </g>
    </Wires>
  );
}
