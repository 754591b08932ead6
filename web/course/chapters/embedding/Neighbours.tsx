import type { JSX } from 'preact';
import { Cells, Fit, formatCount, formatFixed, Legend, type Scale } from '../../../figures/index.ts';
import { en } from '../../en/embedding.ts';
import {
  currentToken,
  Fill,
  inLanguage,
  labelsOf,
  numberSetting,
  TextField,
  Toolbar,
  textSetting,
  useLive,
  useQuery,
  view,
} from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';
import { TokenPicker } from './TokenPicker.tsx';

const typed = textSetting('embedding.word');
/** A neighbour that the reader has hopped to, or -1. */
const visited = numberSetting('embedding.id', -1, -1, Number.MAX_SAFE_INTEGER);

/** Two arrows at the angle that has this cosine. */
function Angle({ cosine }: { cosine: number }): JSX.Element {
  const x = Math.max(-1, Math.min(cosine || 0, 1));
  const y = -Math.sqrt(1 - x * x);
  return (
    <svg class="embedding-angle" viewBox="-0.6 -1.1 1.7 1.2" aria-hidden="true">
      <path d={`M0 0H0.6A0.6 0.6 0 0 0 ${0.6 * x} ${0.6 * y}Z`} />
      <line x2={x} y2={y} />
      <line x2={1} />
    </svg>
  );
}

export function Neighbours(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('embedding.neighbours', {
    token: currentToken('encoder'),
    text: typed.value,
    id: visited.value,
  });
  const scale: Scale = { kind: 'diverging', limit: data?.limit ?? 1 };
  useLive(
    data && {
      token: data.entries[0]?.label,
      nearest: data.entries[1]?.label ?? null,
      untrained: view().trained ? null : words.untrained,
    },
  );
  const type = (text: string): void => {
    typed.set(text);
    visited.set(-1);
  };
  const remark = data?.unknown
    ? words.notAToken
    : data?.pieces.length
      ? words.severalPieces(labelsOf(data.pieces).slice(0, 6).join(' '))
      : '';
  return (
    <>
      <Toolbar class="embedding-pickers">
        <TokenPicker idle={typed.value !== '' || visited.value >= 0} onPick={() => type('')} />
        <TextField label={words.anyWord} hideLabel placeholder={words.anyWord} value={typed.value} onChange={type} />
      </Toolbar>
      <Fill class="embedding-ranking overview-tall">
        <div class="embedding-ranking-head">
          <span>{words.rank}</span>
          <span />
          <span>{words.row(view().config.width)}</span>
          <span>{words.cosine}</span>
        </div>
        {data?.entries.map(({ id, label, rank, cosine, row }, at) => (
          <div key={at} data-own={at === 0} data-apart={rank > at}>
            <span>{rank > 0 && formatCount(rank)}</span>
            <button type="button" title={words.id(id)} onClick={() => visited.set(id)}>
              {label}
            </button>
            <div>
              <Fit>{(size) => <Cells data={row} name={label} strips="rows" scale={scale} {...size} />}</Fit>
            </div>
            <b>
              <Angle cosine={cosine} />
              {formatFixed(cosine)}
            </b>
          </div>
        ))}
      </Fill>
      <div class="overview-foot">
        <span class="embedding-note" role="status">
          {remark || words.hop}
        </span>
        <Legend scale={scale} />
      </div>
    </>
  );
}
