import type { JSX } from 'preact';
import { Fit, formatFixed, formatNumber, Legend, type Scale, type Size } from '../../../figures/index.ts';
import { en } from '../../en/position.ts';
import { type DataOf, Fill, inLanguage, labelsOf, setting, useLive, useQuery } from '../../kit.ts';
import { zh } from '../../zh/position.ts';
import { LabelledRows } from '../overview/LabelledRows.tsx';
import { LaneLabels } from '../overview/LaneLabels.tsx';
import { layOutLanes } from '../overview/lanes.ts';

type Data = DataOf<'position.swap'>;

/** Empty until the reader chooses. */
const pair = setting<readonly number[]>(
  'position.pair',
  [],
  (value) => Array.isArray(value) && value.every((place) => Number.isInteger(place) && place >= 0),
);

/** Two tokens change places. With positions the model notices, and without them it cannot. */
export function Swap(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('position.swap', { pair: pair.value });
  const scale: Scale = { kind: 'diverging', limit: data?.limit ?? 1 };
  const [first, second] = data?.pair.map((place) => data.tokens[place]?.label) ?? [];
  useLive(data && { first, second, verdict: data.off.same ? words.blind : words.notBlind });
  return (
    <>
      <Fill share={1} class="position-crossing">
        <Fit>{(size) => data && <Crossing data={data} size={size} />}</Fit>
      </Fill>
      <Fill share={2.7} class="position-panels">
        {data &&
          (['on', 'off'] as const).map((side) => {
            const { change, largest, same, outputs } = data[side];
            const labels = labelsOf(data.tokens);
            return (
              <section key={side}>
                <header>
                  <b>{words.positions[side]}</b>
                  <span>{words.moved(same ? formatFixed(largest, 3) : formatNumber(largest, 2))}</span>
                </header>
                <LabelledRows data={change} name={words.change} rows={labels} strips="rows" scale={scale}>
                  {same && <b class="position-nothing">{words.unmoved}</b>}
                </LabelledRows>
                <dl>
                  {outputs.map((output, at) => [
                    <dt key="name">
                      {at === 0 ? words.output : outputs[0] === output ? words.sameOutput : words.otherOutput}
                    </dt>,
                    <dd key="text" title={output}>
                      {output || '–'}
                    </dd>,
                  ])}
                </dl>
              </section>
            );
          })}
      </Fill>
      <div class="position-centred">
        <Legend scale={scale} label={words.change} />
      </div>
    </>
  );
}

function Crossing({ data, size }: { data: Data; size: Size }): JSX.Element {
  const words = inLanguage({ en, zh });
  const [above, below] = [
    layOutLanes(labelsOf(data.tokens), 0, size.width),
    layOutLanes(labelsOf(data.swapped), 0, size.width),
  ];
  // Labels that stand on end leave room for one row only, and an arc then shows the swap.
  const twoRows = !above.turned && !below.turned;
  const bottom = size.height - below.depth;
  const [from = 0, to = 0] = data.pair.map((place) => above.centres[place]);
  const pick = (place: number): void => {
    if (!data.pair.includes(place)) pair.set([data.pair[1] ?? 0, place]);
  };
  const chosen = (place: number): boolean => data.pair.includes(place);
  return (
    <div class="overview-picture" data-figure="swap">
      <svg {...size} aria-hidden="true" key={data.pair.join()}>
        {twoRows ? (
          data.movedTo.map((target, place) => {
            const [x, end, middle] = [above.centres[place], below.centres[target], (above.depth + bottom) / 2];
            const path = `M${x} ${above.depth}C${x} ${middle} ${end} ${middle} ${end} ${bottom}`;
            return <path key={place} class="position-move" data-moved={chosen(place)} d={path} pathLength={1} />;
          })
        ) : (
          <path
            class="position-move"
            data-moved="true"
            pathLength={1}
            d={`M${from} ${above.depth + 2}C${from} ${size.height + 8} ${to} ${size.height + 8} ${to} ${above.depth + 2}`}
          />
        )}
      </svg>
      <LaneLabels
        tokens={data.tokens}
        lanes={above}
        y={0}
        end="top"
        name={words.pickTwo}
        active={data.pair[1]}
        partner={data.pair[0]}
        onPick={pick}
      />
      {twoRows && (
        <LaneLabels
          tokens={data.swapped}
          lanes={below}
          y={bottom}
          end="top"
          name={words.swapped}
          active={data.pair[1]}
          partner={data.pair[0]}
        />
      )}
    </div>
  );
}
