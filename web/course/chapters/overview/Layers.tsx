import type { JSX } from 'preact';
import { clamp, Fit, formatPercent, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/overview.ts';
import { currentToken, type DataOf, Fill, focusToken, inLanguage, labelsOf, useLive, useQuery } from '../../kit.ts';
import { zh } from '../../zh/overview.ts';
import { Key } from './Key.tsx';
import { LaneLabels } from './LaneLabels.tsx';
import { layOutLanes } from './lanes.ts';
import { Ribbons } from './Ribbons.tsx';
import { Tiles } from './Tiles.tsx';

/** The encoder opened up: one token's vector, rewritten by each layer from those of the others. */
export function Layers(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('overview.layers', { token: currentToken('encoder') });
  useLive(
    data && {
      token: data.source[data.place]?.label,
      favourite: data.favourite?.label ?? null,
      weight: formatPercent(data.favourite?.weight ?? 0),
    },
  );
  return (
    <>
      <Fill class="overview-tall">
        <Fit>{(size) => data && <Picture data={data} size={size} />}</Fit>
      </Fill>
      <Key ribbon={words.oneLayerKey} />
    </>
  );
}

function Picture({ data, size }: { data: DataOf<'overview.layers'>; size: Size }): JSX.Element {
  const words = inLanguage({ en, zh });
  const gutter = (size.width < 30 * rem() ? 1.6 : 4.75) * rem();
  const lanes = layOutLanes(labelsOf(data.source), gutter, size.width - gutter - 0.3 * rem());
  const top = lanes.depth + 0.7 * rem();
  const tile = clamp((size.height - top) / (data.layers.length * 4.5), 0.4 * rem(), 2.4 * rem());
  const pitch = (size.height - top - tile - 2) / data.layers.length;
  const queries = [...data.source.keys()].sort((a, b) => Number(a === data.place) - Number(b === data.place));
  return (
    <div class="overview-picture" data-figure="layers">
      <svg {...size} role="img" aria-label={words.layersName}>
        {data.layers.map(({ weights }, layer) => {
          const y = top + layer * pitch;
          return (
            <g key={layer} fill="var(--attention)" style={{ '--layer': layer / data.layers.length }}>
              <rect
                class="overview-sheet"
                x={1}
                y={y + tile / 2 + 3}
                width={size.width - 2}
                height={pitch - 6}
                rx={10}
              />
              <text class="overview-layer" x={0.6 * rem()} y={y + (pitch + tile) / 2}>
                {gutter > 2 * rem() ? words.layer(layer) : layer}
              </text>
              {queries.map((query) => (
                <Ribbons
                  key={query}
                  {...{ weights, query }}
                  from={{ lanes, y: y + tile }}
                  to={{ lanes, y: y + pitch }}
                  emphasis={query === data.place ? 'strong' : 'faint'}
                />
              ))}
            </g>
          );
        })}
        {lanes.centres.map((x, at) => (
          <path key={at} class="overview-stem" d={`M${x} ${lanes.depth}V${top}`} />
        ))}
        {[data.embedded, ...data.layers.map(({ result }) => result)].map((vectors, row) => (
          <Tiles key={row} {...{ vectors, lanes }} y={top + row * pitch} height={tile} active={data.place} />
        ))}
      </svg>
      <LaneLabels
        tokens={data.source}
        lanes={lanes}
        y={0}
        end="top"
        name={words.source}
        active={data.place}
        onPick={(place) => focusToken('encoder', place)}
      />
    </div>
  );
}
