/** What stands around the lanes of the opening screen. */
import type { JSX } from 'preact';
import { px, rem } from '../../../figures/index.ts';
import { en } from '../../en/overview.ts';
import { goToPart, inLanguage, layerCount, type Part, type Stack } from '../../kit.ts';
import { zh } from '../../zh/overview.ts';
import type { FlowLayout } from './flow-layout.ts';

export const go = (part: Part) => (): void => goToPart(part);

/** A stack of layers, drawn as a pile of cards. */
export function Card(props: { stack: Stack; layout: FlowLayout; top: number; bottom: number }): JSX.Element {
  const { width, tile } = props.layout;
  const sheets = Math.min(layerCount(props.stack), 3);
  const step = 4;
  const [top, bottom] = [props.top + tile / 2, props.bottom + tile / 2];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a short cut for the pointer; the stack's button does the same.
    <g class="overview-card" onClick={go(props.stack)}>
      {Array.from({ length: sheets }, (_, at) => sheets - 1 - at).map((behind) => (
        <rect
          key={behind}
          x={1 + behind * step}
          y={top + behind * step}
          width={width - 2 - 2 * behind * step}
          height={bottom - top}
          rx={0.8 * rem()}
        />
      ))}
    </g>
  );
}

/** The token just written goes back in at the top of the next lane. */
export function Feedback({ layout: { target, tile, y }, place }: { layout: FlowLayout; place: number }): JSX.Element {
  const [from = 0, to = 0] = target.centres.slice(place - 1);
  const [gap, entry, height] = [(from + to) / 2, to - target.tile / 2 - 1, y.informed + tile / 2];
  const turn = Math.min(8, (entry - gap) * 0.6);
  const exit = y.written - 3;
  const line = `M${from + target.tile / 4} ${y.written}Q${gap} ${exit} ${gap} ${exit - 14}V${height + turn}q0 ${-turn} ${turn} ${-turn}H${entry}`;
  return (
    <g class="overview-feedback">
      <path d={line} pathLength={1} />
      <path d={`M${entry - 4} ${height - 4}l4 4l-4 4`} pathLength={1} />
    </g>
  );
}

/** The names of the parts, beside the lanes. Each leads to its chapter. */
export function Parts({ layout: { gutter, target, tile, y } }: { layout: FlowLayout }): JSX.Element {
  const { parts, layers } = inLanguage({ en, zh });
  const link = (part: keyof typeof parts): JSX.Element => (
    <button type="button" onClick={go(part)}>
      {parts[part]}
    </button>
  );
  const stack = (name: Stack): JSX.Element => (
    <button type="button" class="overview-stack" onClick={go(name)}>
      {parts[name]} <small>{layers(layerCount(name))}</small>
    </button>
  );
  const between = (top: number, bottom: number) => ({ top: px((top + bottom + tile) / 2) });
  if (!gutter) {
    return (
      <div class="overview-parts" data-over="true">
        <div style={between(y.embedded, y.encoded)}>{stack('encoder')}</div>
        <div style={between(y.informed, y.decoded)}>{stack('decoder')}</div>
      </div>
    );
  }
  return (
    <div class="overview-parts" style={{ width: px(gutter) }}>
      <div style={{ top: px(y.embedded + tile / 2) }} data-above="true">
        {link('encoder.ids')}
        {link('encoder.embedding')}
        {link('encoder.position')}
      </div>
      <div style={between(y.embedded, y.encoded)}>
        {stack('encoder')}
        {link('encoder.self_attention')}
        {link('encoder.feed_forward')}
      </div>
      <div style={between(y.encoded + 8, y.informed)}>{link('decoder.cross_attention')}</div>
      <div style={between(y.informed, y.decoded)}>
        {stack('decoder')}
        {link('decoder.self_attention')}
        {link('decoder.feed_forward')}
      </div>
      <div style={{ top: px(y.written + (target.turned ? 0.9 * rem() : target.depth / 2)) }}>
        {link('output.logits')}
      </div>
      {!target.turned && (
        <div style={{ top: px(y.written + target.depth + 0.8 * rem()) }}>{link('output.probabilities')}</div>
      )}
    </div>
  );
}
