/** Splitting into heads and joining them again, as the movement of pieces that it is. */
import type { JSX } from 'preact';
import {
  clamp,
  colourOf,
  Fit,
  formatShape,
  Legend,
  rem,
  type Size,
  scaleOf,
  textWidth,
  useSelectedIn,
} from '../../../figures/index.ts';
import { en } from '../../en/heads.ts';
import {
  Button,
  type DataOf,
  Fill,
  inLanguage,
  inLayer,
  narrow,
  Segmented,
  select,
  Toggle,
  Toolbar,
  useQuery,
  view,
} from '../../kit.ts';
import { zh } from '../../zh/heads.ts';
import { type Box, Sketch, shortened, sizeOf, Write } from '../attention/drawing.tsx';
import { useStaging } from '../attention/staging.ts';
import { currentSwitches, setSwitches } from '../attention/switches.ts';
import './heads.css';

type Rows = DataOf<'heads.pieces'>;
type Form = 'whole' | 'cut' | 'byHead';

export const headColour = (head: number): string => `series-${head % 8}`;

export const Split = (): JSX.Element => <Reshaping way="split" tensor="q" forms={['whole', 'cut', 'byHead']} />;
export const Join = (): JSX.Element => <Reshaping way="join" tensor="merged" forms={['byHead', 'cut', 'whole']} />;

function Reshaping({ way, tensor, forms }: { way: 'split' | 'join'; tensor: string; forms: Form[] }): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('heads.pieces', {
    tensor: `${inLayer('encoder.self_attention')}.${tensor}`,
    most: narrow.value ? 5 : 9,
  });
  const { stage: form, hold, replay } = useStaging(forms, forms, 2);
  if (!data) return <Fill />;
  const { heads, tokens, rows } = data;
  const [shown, width] = sizeOf(rows);
  const careless = currentSwitches().noHeadTranspose;
  const shapes = {
    whole: [tokens.length, width],
    cut: [tokens.length, heads, width / heads],
    byHead: [heads, tokens.length, width / heads],
  };
  const reshape = (to: Form): string => `.reshape(${shapes[to].join(', ')})`;
  const turn = (to: Form): string => (careless ? reshape(to) : '.transpose(0, 1)');
  const code = way === 'split' ? ['q', reshape('cut'), turn('byHead')] : ['mixed', turn('cut'), reshape('whole')];
  return (
    <>
      <Toolbar class="attention-spread">
        <div class="control">
          <Segmented<Form>
            chain
            hideLabel
            label={words.stage}
            options={forms.map((value, at) => ({ value, label: words[way][at] }))}
            value={form}
            onChange={hold}
          />
          <Button kind="quiet" icon="again" label={words.replay} onClick={replay} />
        </div>
        <Toggle
          label={words.noTranspose}
          value={careless}
          onChange={(next) => setSwitches({ noHeadTranspose: next })}
        />
      </Toolbar>
      <div class="heads-shape">
        <b>{formatShape(shapes[form])}</b>
        <span>{words.axes[form]}</span>
        <code>{code.slice(0, forms.indexOf(form) + 1).join('')}</code>
      </div>
      <Fill class="attention-tall">
        <Fit>
          {(size) => (
            <Moving
              key={`${size.width} ${size.height} ${shown}`}
              data={data}
              form={form}
              owned={way === 'join' || form !== 'whole'}
              {...size}
            />
          )}
        </Fit>
      </Fill>
      <div class="heads-foot">
        <Legend scale={scaleOf(rows)} />
        {shown < tokens.length && <span>{words.firstOf(shown, tokens.length)}</span>}
      </div>
    </>
  );
}

/** The numbers of one piece, in a box of 1 by 1. */
function Piece({ data: { rows, heads }, piece }: { data: Rows; piece: number }): JSX.Element {
  const count = sizeOf(rows)[1] / heads;
  const scale = scaleOf(rows);
  const selected = useSelectedIn(rows);
  const marked = selected ? selected.row * count * heads + selected.column - piece * count : -1;
  return (
    <g shape-rendering="crispEdges">
      {Array.from(rows.values.subarray(piece * count, (piece + 1) * count), (value, at) => (
        <rect
          key={at}
          data-part={piece * count + at}
          x={at / count}
          width={1 / count}
          height={1}
          fill={colourOf(value, scale)}
        />
      ))}
      {marked >= 0 && marked < count && (
        <rect
          class="heads-piece-frame"
          data-shown
          x={marked / count}
          width={1 / count}
          height={1}
          stroke="var(--ink)"
        />
      )}
    </g>
  );
}

/** `owned` marks each piece with its head. */
function Moving({ data, form, owned, width, height }: Size & { data: Rows; form: Form; owned: boolean }): JSX.Element {
  const words = inLanguage({ en, zh });
  const { heads, order } = data;
  const unit = rem();
  const count = order.length / heads;
  const tokens = data.tokens.slice(0, count);
  const size = clamp(width * 0.022, 0.8125 * unit, 1.1 * unit);
  const left = Math.min(Math.max(...tokens.map(textWidth), textWidth(words.head(heads))) * size + size, width * 0.22);
  const top = 1.6 * unit;
  const [across, down] = [width - left - 4, height - top];
  const [lane, headLane] = [down / count, height / heads];
  const named = headLane > 2.6 * size;
  const boxOf = (piece: number): Box => {
    if (form === 'byHead') {
      const place = order.indexOf(piece);
      const [pitch, name] = [across / count, named ? 1.5 * size : 0];
      const thick = Math.min((headLane - name) * 0.72, 6 * unit);
      const y = Math.floor(place / count) * headLane + (headLane - thick + name * 0.8) / 2;
      return { x: left + ((place % count) + 0.05) * pitch, y, width: pitch * 0.9, height: thick };
    }
    const gap = form === 'cut' ? Math.min(1.2 * unit, (across / heads) * 0.14) : 0;
    const long = (across - (heads - 1) * gap) / heads;
    const thick = Math.min(lane * 0.7, 6 * unit);
    return {
      x: left + (piece % heads) * (long + gap),
      y: top + (Math.floor(piece / heads) + 0.5) * lane - thick / 2,
      width: long,
      height: thick,
    };
  };
  const dimensions = sizeOf(data.rows)[1];
  const everyHead = [...Array(heads).keys()];
  const headName = (head: number, room: number): string => (room > 4 * size ? words.head(head) : `${head}`);
  return (
    <Sketch
      width={width}
      height={height}
      name={words.axes[form]}
      tensor={data.rows.tensor.name}
      onPick={(cell) =>
        select({
          tensor: data.rows.tensor.name,
          index: [view().sentence, Math.floor(cell / dimensions), cell % dimensions],
        })
      }
    >
      <g class="heads-fading" data-shown={form !== 'byHead'}>
        {tokens.map((token, at) => (
          <Write key={at} x={left - size / 2} y={top + (at + 0.5) * lane} size={size} anchor="end">
            {shortened(token, left / size - 0.5)}
          </Write>
        ))}
      </g>
      <g class="heads-fading" data-shown={owned && form !== 'byHead' && across / heads > size}>
        {everyHead.map((head) => (
          <Write
            key={head}
            x={left + ((head + 0.5) * across) / heads}
            y={top / 2}
            size={size}
            colour={headColour(head)}
          >
            {headName(head, across / heads)}
          </Write>
        ))}
      </g>
      <g class="heads-fading" data-shown={form === 'byHead' && headLane > size}>
        {everyHead.map((head) => (
          <g key={head}>
            <rect
              y={head * headLane + 2}
              width={width}
              height={Math.max(headLane - 4, 0)}
              rx={10}
              fill={`var(--${headColour(head)})`}
              opacity={0.1}
            />
            <Write x={left / 2} y={(head + 0.5) * headLane} size={size} colour={headColour(head)}>
              {headName(head, left + size)}
            </Write>
          </g>
        ))}
        {named &&
          order.map((piece) => {
            const box = form === 'byHead' ? boxOf(piece) : undefined;
            return (
              box && (
                <Write key={piece} x={box.x + box.width / 2} y={box.y - size * 0.8} size={size * 0.85}>
                  {shortened(tokens[Math.floor(piece / heads)] ?? '', box.width / Math.max(size * 0.85, 13))}
                </Write>
              )
            );
          })}
      </g>
      {order.map((_, piece) => {
        const box = boxOf(piece);
        const style = {
          transform: `translate(${box.x}px, ${box.y}px) scale(${box.width}, ${box.height})`,
          transitionDelay: `calc(var(--motion) * ${(1.5 * (piece % heads)) / heads})`,
        };
        return (
          <g key={piece} class="heads-piece" style={style}>
            <Piece data={data} piece={piece} />
            <rect
              class="heads-piece-frame"
              width={1}
              height={1}
              stroke={`var(--${headColour(piece % heads)})`}
              data-shown={owned}
            />
          </g>
        );
      })}
    </Sketch>
  );
}
