/** Two small masks, each copied along the axes that it lacks, make the mask of a whole batch. */
import type { JSX } from 'preact';
import { Caption, Cells, Fit, rem, type Size } from '../../../figures/index.ts';
import { en } from '../../en/masks.ts';
import { type DataOf, Fill, inLanguage, PlayControls, Toolbar, usePlayback, useQuery } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { At, type Box, between, during } from '../attention/drawing.tsx';
import type { Plain } from '../attention/working.ts';
import { MASK_SCALE } from './MaskView.tsx';

type Batch = DataOf<'masks.broadcast'>;

/** The pattern spreads; the padding rows stretch down; then they spread too. */
const BEATS = 3;

export function Broadcast(): JSX.Element {
  const data = useQuery('masks.broadcast', undefined);
  const playback = usePlayback(BEATS, 1.6);
  return (
    <>
      <Toolbar>
        <PlayControls playback={playback} />
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => data && <Copies data={data} time={playback.time} {...size} />}</Fit>
      </Fill>
    </>
  );
}

function Shapes({ shape }: Pick<Batch, 'shape'>): JSX.Element {
  const words = inLanguage({ en, zh });
  const [batch, , queries, keys] = shape;
  const rows = [
    { name: words.pattern, sizes: [undefined, undefined, queries, keys] },
    { name: words.paddingRow, sizes: [batch, undefined, undefined, keys] },
    { name: words.mask, sizes: shape },
  ];
  return (
    <table class="masks-shapes">
      <thead>
        <tr>
          <td />
          {words.axes.map((axis) => (
            <th key={axis}>{axis}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, sizes }) => (
          <tr key={name}>
            <th>{name}</th>
            {sizes.map((size, axis) => (
              <td key={axis} data-copied={size === undefined}>
                {size ?? 1}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Copies({ data, time, width, height }: Size & { data: Batch; time: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const unit = rem();
  const [, allHeads = 1, size = 1] = data.shape;
  const heads = Math.min(data.sentences[0]?.masks.length ?? 1, width < 30 * unit ? 2 : 4);
  const [line, gap] = [1.6 * unit, width * 0.02];
  const side = Math.min((width - (heads + 1) * gap) / (heads + 1), (height - 4 * line - 2 * gap) / 3);
  const left = (width - (heads + 1) * (side + gap)) / 2;
  const top = line + (height - 4 * line - 2 * gap - 3 * side) / 2;
  const slot = (row: number, column: number): Box => ({
    x: left + column * (side + gap) + (column ? gap : 0),
    y: top + row * (side + gap) + (row ? 2 * line : 0),
    width: side,
    height: side,
  });
  const map = (box: Box, mask: Plain, name?: string): JSX.Element => (
    <Cells width={box.width} height={box.height} data={mask} mask={mask} scale={MASK_SCALE} name={name} />
  );
  const flying = (from: Box, to: Box, share: number, picture: JSX.Element, opacity = 1): JSX.Element => (
    <At {...to} x={between(from.x, to.x, share)} y={between(from.y, to.y, share)} opacity={opacity}>
      <div inert>{picture}</div>
    </At>
  );
  const source = slot(0, 0);
  const tableLeft = width < 30 * unit ? source.x + side + 4 : slot(0, 1).x;
  return (
    <>
      <At {...source} y={top - line} height={line}>
        <Caption title={words.pattern} />
      </At>
      <At {...source}>{map(source, data.pattern, words.pattern)}</At>
      <At x={tableLeft} y={top - line} width={width - tableLeft - left} height={side + line}>
        <Shapes shape={data.shape} />
      </At>
      <At {...slot(1, 0)} y={slot(1, 0).y - line} height={line}>
        <Caption title={words.paddingRow} />
      </At>
      {data.sentences.map(({ padding, masks }, sentence) => {
        const home = slot(sentence + 1, 0);
        const row = { ...home, height: side / size };
        const stretched = {
          values: Float32Array.from({ length: size * size }, (_, cell) => padding.values[cell % size] ?? 0),
          shape: [size, size],
        };
        return (
          <div key={sentence}>
            <At {...row}>{map(row, padding, words.paddingRow)}</At>
            <At {...home} y={home.y + row.height} height={line}>
              <span class="masks-note">{words.sentence(sentence)}</span>
            </At>
            {masks.slice(0, heads).map((mask, head) => {
              const box = slot(sentence + 1, head + 1);
              const grown = { ...box, height: between(row.height, side, during(time, 1.1, 0.7)) };
              return (
                <div key={head}>
                  {sentence === 0 && (
                    <At {...box} y={box.y - line} height={line}>
                      <span class="masks-note">{words.head(head)}</span>
                    </At>
                  )}
                  {time >= BEATS ? (
                    <At {...box}>{map(box, mask, `${words.sentence(sentence)}, ${words.head(head)}`)}</At>
                  ) : (
                    <>
                      {flying(source, box, during(time, head * 0.18, 0.45), map(box, data.pattern))}
                      {time > 1.1 &&
                        flying(
                          home,
                          grown,
                          during(time, 2 + head * 0.18, 0.45),
                          map(grown, stretched),
                          between(1, 0.6, during(time, 2, 0.3)),
                        )}
                    </>
                  )}
                </div>
              );
            })}
          </div>
        );
      })}
      {heads < allHeads && (
        <At x={0} y={slot(2, 0).y + side} width={width} height={line}>
          <span class="masks-note">{words.someHeads(heads, allHeads)}</span>
        </At>
      )}
    </>
  );
}
