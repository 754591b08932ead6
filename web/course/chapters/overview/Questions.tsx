import type { JSX } from 'preact';
import {
  Caption,
  Fit,
  formatNumber,
  formatPercent,
  Legend,
  rem,
  type Scale,
  type Size,
} from '../../../figures/index.ts';
import { en } from '../../en/overview.ts';
import { type DataOf, inLanguage, labelsOf, Question, useQuery } from '../../kit.ts';
import { zh } from '../../zh/overview.ts';
import { LabelledRows } from './LabelledRows.tsx';
import { LaneLabels } from './LaneLabels.tsx';
import { layOutLanes } from './lanes.ts';
import { Ribbons } from './Ribbons.tsx';
import { Tiles } from './Tiles.tsx';

export function FarReach(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('overview.farReach', undefined);
  const values = data && {
    first: data.first,
    old: data.old,
    replacement: data.tokens[data.place]?.label,
    largest: formatNumber(data.largest, 2),
  };
  const scale: Scale = { kind: 'diverging', limit: data?.limit ?? 1 };
  return (
    <Question words={words.reach} answer={data?.answer} values={values}>
      {data && (
        <>
          <div class="overview-foot">
            <Caption title={words.change} shape={data.change.shape} />
            <Legend scale={scale} />
          </div>
          <LabelledRows
            data={data.change}
            name={words.change}
            rows={labelsOf(data.tokens)}
            scale={scale}
            highlights={[{ row: 0 }]}
          />
        </>
      )}
    </Question>
  );
}

export function Gaze(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('overview.gaze', undefined);
  const places = data?.choices ?? [];
  const choices = Object.fromEntries(places.map((_, at) => [`choice${at}`, words.gazeChoice(at)]));
  const values = data && {
    ...Object.fromEntries(
      places.flatMap((place, at) => [
        [`token${at}`, data.source[place]?.label],
        [`place${at}`, place],
      ]),
    ),
    written: data.written[data.place]?.label,
    source: data.source[data.answer]?.label,
    weight: formatPercent(data.weight),
  };
  return (
    <Question
      words={{ ...words.gaze, choices }}
      answer={data && `choice${places.indexOf(data.answer)}`}
      values={values}
    >
      <Fit>{(size) => data && <GazePicture data={data} size={size} />}</Fit>
    </Question>
  );
}

function GazePicture({ data, size }: { data: DataOf<'overview.gaze'>; size: Size }): JSX.Element {
  const words = inLanguage({ en, zh });
  const source = layOutLanes(labelsOf(data.source), 0, size.width);
  const target = layOutLanes(labelsOf(data.written), 0, size.width);
  const tile = Math.min(1.6 * rem(), size.height / 14);
  const [top, bottom] = [source.depth + 4, size.height - target.depth - 4 - tile];
  return (
    <div class="overview-picture" data-figure="gaze">
      <svg {...size} role="img" aria-label={words.parts['decoder.cross_attention']} fill="var(--attention)">
        {data.written.map((_, query) => (
          <Ribbons
            key={query}
            weights={data.weights}
            query={query}
            from={{ lanes: source, y: top + tile }}
            to={{ lanes: target, y: bottom }}
            emphasis={query === data.place ? 'strong' : 'faint'}
          />
        ))}
        <Tiles vectors={data.encoded} lanes={source} y={top} height={tile} active={data.answer} />
        <Tiles vectors={data.decoded} lanes={target} y={bottom} height={tile} active={data.place} />
      </svg>
      <LaneLabels tokens={data.source} lanes={source} y={0} end="top" name={words.source} active={data.answer} />
      <LaneLabels
        tokens={data.written}
        lanes={target}
        y={size.height - target.depth}
        end="bottom"
        name={words.output}
        active={data.place}
      />
    </div>
  );
}
