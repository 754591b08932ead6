/** The decoder as a row of positions: each reads a token at the bottom and writes one at the top. */
import { Fragment, type JSX } from 'preact';
import { Cells, clamp, type Matrix, px, rem, type Size, scaleOf, textWidth } from '../../../figures/index.ts';
import { Arrow, At, during, mix, Wires } from '../../layers/Diagram.tsx';
import { Scroller } from '../../layers/Scroller.tsx';
import { layerWords } from '../../layers/spot.tsx';

export interface Lane {
  reads: string;
  writes: string;
  readsWrong?: boolean;
  writesWrong?: boolean;
  /** Drawn inside the decoder. */
  vector?: Matrix;
}

interface LanesProps extends Size {
  name: string;
  lanes: readonly Lane[];
  /** Each token written is carried down to the next position. */
  fedBack: boolean;
  /** The position that is kept in view. */
  focus: number;
  /** One beat per position. */
  time?: number;
}

/** In ems: the padding of a chip, and the room between two for the wire that goes down. */
const [PADDING, GUTTER] = [0.7, 1.15];

export function Lanes({ name, lanes, fedBack, focus, time = lanes.length, ...size }: LanesProps): JSX.Element {
  const ems = lanes.map(({ reads, writes }) => Math.max(textWidth(reads), textWidth(writes), 0.9) + PADDING + GUTTER);
  const total = ems.reduce((sum, one) => sum + one, 0);
  const font = clamp(Math.min(size.width / total, size.height / 8), 0.875 * rem(), 1.75 * rem());
  const spare = Math.max(0, size.width - total * font) / lanes.length;
  const width = Math.floor(total * font + spare * lanes.length);
  const height = size.height - (width > size.width ? 14 : 0);
  const chip = 2 * font;
  const link = clamp(height * 0.14, 0.9 * rem(), 3.5 * rem());
  const body = { y: chip + link, height: height - 2 * (chip + link) };
  let left = 0;
  const boxes = ems.map((em) => {
    const room = em * font + spare;
    const chipWidth = (em - GUTTER) * font + Math.min(spare / 2, 2 * font);
    left += room;
    return { x: left - (room + chipWidth) / 2, width: chipWidth, height: chip, centre: left - room / 2, edge: left };
  });
  const scale = scaleOf(...lanes.map(({ vector }) => vector));
  const [high, low, bend] = [chip / 2, height - chip / 2, font * 0.35];
  return (
    <Scroller name={name} {...size} follow={{ x: boxes[focus]?.centre ?? 0 }}>
      <div class="decoder-lanes" style={{ width: px(width), height: px(height), fontSize: px(font) }}>
        <At x={0} width={width} {...body} class="decoder-body">
          {!lanes[0]?.vector && <span>{layerWords().decoder}</span>}
        </At>
        {boxes.map((box, at) => {
          const { reads, writes, readsWrong, writesWrong, vector } = lanes[at] as Lane;
          const [before, next] = [boxes[at - 1], boxes[at + 1]];
          // In its beat a position first writes; then the token travels to the next one.
          const written = during(2 * (time - at), 0);
          const arrived = before && fedBack ? during(2 * (time - at + 1), 1) : 1;
          const strip = { width: Math.min(1.7 * font + spare / 3, 4 * rem()), height: body.height - 1.5 * rem() };
          return (
            <Fragment key={at}>
              <Wires>
                <g opacity={time >= at ? 1 : 0.25}>
                  <Arrow
                    from={`M${box.centre} ${height - chip}`}
                    to={[box.centre, body.y + body.height + 1]}
                    heading="up"
                  />
                  <Arrow from={`M${box.centre} ${body.y}`} to={[box.centre, chip + 2]} heading="up" />
                </g>
                {fedBack && next && (
                  <g opacity={written}>
                    <Arrow
                      from={`M${box.x + box.width} ${high}H${box.edge - 3 - bend}q${bend} 0 ${bend} ${bend}V${low - bend}q0 ${bend} ${bend} ${bend}`}
                      to={[next.x + 1, low]}
                      heading="right"
                      tone={writesWrong ? 'bad' : 'accent'}
                    />
                  </g>
                )}
              </Wires>
              {vector && (
                <At {...box} {...body} opacity={written}>
                  <Cells data={vector} transposed {...strip} scale={scale} numbers={false} />
                </At>
              )}
              <At {...box} y={0} opacity={written} class={`decoder-chip decoder-${writesWrong ? 'wrong' : 'written'}`}>
                {writes}
              </At>
              <At
                {...box}
                x={mix(before?.x ?? box.x, box.x, arrived)}
                y={mix(0, height - chip, arrived)}
                opacity={Number(arrived > 0)}
                class={`decoder-chip ${readsWrong ? 'decoder-wrong' : ''}`}
              >
                {reads}
              </At>
            </Fragment>
          );
        })}
      </div>
    </Scroller>
  );
}
