import type { JSX } from 'preact';
import { clamp, Fit, formatCount, px, rem, type Size, textWidth } from '../../../figures/index.ts';
import { en } from '../../en/tokens.ts';
import { currentToken, type DataOf, Fill, focusToken, inLanguage, useLive, useQuery } from '../../kit.ts';
import { zh } from '../../zh/tokens.ts';
import { LaneLabels } from '../overview/LaneLabels.tsx';
import { bandPath, layOutLanes } from '../overview/lanes.ts';
import './pieces.css';

type Data = DataOf<'tokens.pieces'>;

/** Text, cut into tokens, and each token's place in the vocabulary. */
export function Pieces(): JSX.Element {
  const data = useQuery('tokens.pieces', { token: currentToken('encoder') });
  useLive(data && { token: data.tokens[data.place]?.label, id: data.tokens[data.place]?.id });
  return (
    <Fill class="overview-tall">
      <Fit>{(size) => data && <Picture data={data} size={size} />}</Fit>
    </Fill>
  );
}

/** Sets the sentence in the largest type that fits, and says where each cut of it lies. */
function typeset(cuts: Data['cuts'], { width, height }: Size) {
  for (let size = 3 * rem(); ; size *= 0.94) {
    let [x, line] = [0, 0];
    const spans = cuts.map(({ before, text }) => {
      const [space, length] = [(before ? 0.3 : 0.06) * size, textWidth(text) * size];
      if (x > 0 && x + space + length > width) [x, line] = [0, line + 1];
      else if (x > 0) x += space;
      x += length;
      return { left: x - length, width: length, line };
    });
    const lines = line + 1;
    const fits = lines === 1 || (size < 1.2 * rem() && lines * size * 1.4 <= height);
    if (fits || size < 0.82 * rem()) return { size, spans, lines, indent: lines === 1 ? (width - x) / 2 : 0 };
  }
}

function Picture({ data, size }: { data: Data; size: Size }): JSX.Element {
  const words = inLanguage({ en, zh });
  const { tokens, place, listed } = data;
  const { width, height } = size;
  const text = typeset(data.cuts, { width, height: height * 0.17 });
  const widest = tokens.map(({ label, id }) => (textWidth(label) > textWidth(`${id}`) ? label : `${id}`));
  const lanes = layOutLanes(widest, 0, width, 1.9);
  const idLanes = { ...lanes, depth: lanes.turned ? 3.4 * lanes.size : lanes.depth };
  const textTop = 1.5 * rem();
  const textBottom = textTop + text.lines * text.size * 1.4;
  const listHeight = clamp(height * 0.13, 3.2 * rem(), 5 * rem());
  const listTop = height - listHeight - 1.7 * rem();
  const spare = listTop - textBottom - lanes.depth - idLanes.depth;
  const tokensTop = textBottom + spare * (text.lines > 1 ? 0.14 : 0.28);
  const idsTop = tokensTop + lanes.depth + 4;
  const [rulerTop, rulerHeight] = [listTop - spare * 0.2 - rem(), rem()];
  const xOf = (id: number): number => ((id + 0.5) / data.size) * width;

  // A narrow screen lists fewer neighbours.
  const room = Math.max(3, Math.floor(width / (5.4 * rem())));
  const chosen = tokens[place]?.id ?? 0;
  const skipped = clamp(chosen - (listed[0]?.id ?? 0) - (room >> 1), 0, Math.max(0, listed.length - room));
  const shown = listed.slice(skipped, skipped + room);
  const lens = {
    left: xOf((shown[0]?.id ?? 0) - 0.5),
    width: (shown.length / data.size) * width,
    y: rulerTop + rulerHeight,
  };
  const pick = (at: number): void => focusToken('encoder', at);

  return (
    <div class="overview-picture tokens-pieces" data-figure="pieces" data-tensor="encoder.ids">
      <svg {...size} role="img" aria-label={words.piecesName}>
        <text class="tokens-caption" y={0.9 * rem()}>
          {words.text}
        </text>
        {text.spans.map((span, at) => {
          const [left, top] = [text.indent + span.left, textTop + span.line * text.size * 1.4];
          const from = { left, width: span.width, y: top + text.size * 1.25 };
          const end = lanes.turned ? lanes.tile : Math.max(textWidth(tokens[at]?.label ?? ''), 0.8) * lanes.size;
          const to = { left: (lanes.centres[at] ?? 0) - end / 2, width: end, y: tokensTop };
          return (
            <g key={at} class="tokens-cut" data-active={at === place}>
              {text.lines === 1 && <path class="tokens-band" d={bandPath(from, to)} />}
              <rect x={left} y={from.y} width={span.width} height={Math.max(2, text.size * 0.08)} />
              <text x={left} y={top + text.size} font-size={text.size}>
                {data.cuts[at]?.text}
              </text>
            </g>
          );
        })}
        <g class="tokens-later">
          <path class="tokens-lens" d={bandPath(lens, { left: 0, width, y: listTop })} />
          <rect class="tokens-ruler" y={rulerTop} width={width} height={rulerHeight} rx={4} />
          {tokens.map(({ id }, at) => {
            const [x, y] = [lanes.centres[at] ?? 0, idsTop + idLanes.depth];
            const middle = (y + rulerTop) / 2;
            const path = `M${x} ${y}C${x} ${middle} ${xOf(id)} ${middle} ${xOf(id)} ${rulerTop}v${rulerHeight}`;
            return <path key={at} class="tokens-thread" data-active={at === place} d={path} />;
          })}
          <text class="tokens-caption" x={width} y={rulerTop + rulerHeight + 1.1 * rem()} text-anchor="end">
            {words.vocabulary(formatCount(data.size - 1))}
          </text>
          <text class="tokens-caption" x={width / 2} y={height - 0.35 * rem()} text-anchor="middle">
            {words.closeUp(shown.length, formatCount(data.size))}
          </text>
        </g>
      </svg>
      <div class="tokens-next">
        <LaneLabels {...{ tokens, lanes }} y={tokensTop} end="top" name={words.title} active={place} onPick={pick} />
      </div>
      <div class="tokens-later tokens-ids">
        <LaneLabels
          tokens={tokens.map(({ id }) => ({ id, label: `${id}` }))}
          lanes={idLanes}
          y={idsTop}
          end="bottom"
          name={words.ids}
          active={place}
        />
      </div>
      <ol class="tokens-later tokens-list" style={{ top: px(listTop), height: px(listHeight) }}>
        {shown.map(({ id, label }) => (
          <li key={id} data-active={id === chosen}>
            <b>{label}</b> {id}
          </li>
        ))}
      </ol>
    </div>
  );
}
