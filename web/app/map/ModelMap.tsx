/** The whole model at a glance: it shows where the reader is, and every part leads to its lesson. */
import type { JSX } from 'preact';
import { currentLayer, goToPart, inLanguage, layerCount, stackOf, state, view } from '../../course/kit.ts';
import { type MapMark, mapMarks, type Part, placeOf, type Stack } from '../../course/parts.ts';
import { currentStop, partsOf } from '../../course/route.ts';
import { type Box, layOutMap, type MapLayout } from './layout.ts';

const en = {
  encoder: 'Encoder',
  decoder: 'Decoder',
  ids: 'Tokens',
  embedding: 'Embedding',
  position: 'Position',
  self_attention: 'Self-attention',
  masked_attention: 'Masked attention',
  cross_attention: 'Cross-attention',
  feed_forward: 'Feed-forward',
  norm: 'Norm',
  sum: 'Residual sum',
  logits: 'Linear',
  probabilities: 'Softmax',
  output: 'Output',
};
const zh: typeof en = {
  encoder: '编码器',
  decoder: '解码器',
  ids: '词元',
  embedding: '词嵌入',
  position: '位置编码',
  self_attention: '自注意力',
  masked_attention: '掩码注意力',
  cross_attention: '交叉注意力',
  feed_forward: '前馈层',
  norm: '归一化',
  sum: '残差相加',
  logits: '线性层',
  probabilities: 'Softmax',
  output: '输出',
};

/** From the stack down: Decoder, Cross-attention, Norm. */
function namesOf(part: Part): string[] {
  const pieces = part.replace('decoder.self_', 'decoder.masked_').split('.');
  return pieces.map((piece) => inLanguage({ en, zh })[piece as keyof typeof en]);
}

const GRAVITY: readonly MapMark['tone'][] = ['accent', 'good', 'warn', 'bad'];
const SIGNS = { accent: '•', good: '✓', warn: '!', bad: '✕' };

/** The gravest of the marks whose place passes the test; of equally grave ones, the largest. */
export function gravestMark(test: (place: ReturnType<typeof placeOf>) => boolean): MapMark | undefined {
  const marks = Object.values(mapMarks.value).flatMap((list) => list.filter(({ tensor }) => test(placeOf(tensor))));
  return marks.sort((a, b) => GRAVITY.indexOf(b.tone) - GRAVITY.indexOf(a.tone) || (b.size ?? 0) - (a.size ?? 0))[0];
}

export function Mark({ mark }: { mark: MapMark | undefined }): JSX.Element | null {
  if (!mark) return null;
  const { tone, size } = mark;
  const label = inLanguage(mark.label);
  const style = size === undefined ? {} : { width: `${100 * Math.max(0, Math.min(size, 1))}%` };
  return (
    <span
      class={size === undefined ? 'map-badge' : 'map-bar'}
      data-tone={tone}
      style={style}
      role="img"
      aria-label={label}
    >
      {size === undefined && SIGNS[tone]}
    </span>
  );
}

const markOn = (part: Part): MapMark | undefined =>
  gravestMark(
    (place) => place.part === part && (place.layer ?? currentLayer(stackOf(part))) === currentLayer(stackOf(part)),
  );

function styleOf(box: Box, map: MapLayout): Record<string, string> {
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return {
    left: percent(box.x, map.width),
    bottom: percent(box.y, map.height),
    width: percent(box.width, map.width),
    height: percent(box.height, map.height),
  };
}

/** A `small` map has no words and no buttons. */
export function ModelMap({ small }: { small: boolean }): JSX.Element {
  const map = layOutMap(view().switches.normOrder);
  const lit = partsOf(currentStop.value.step);
  const inspected = state.selected && placeOf(state.selected.tensor).part;
  return (
    <div class="map" data-small={small}>
      <div class="map-drawing">
        {map.frames.map((frame) => (
          <div key={frame.part} class="map-frame" data-lit={lit.includes(frame.part)} style={styleOf(frame, map)} />
        ))}
        <svg viewBox={`0 0 ${map.width} ${map.height}`} preserveAspectRatio="none" aria-hidden="true">
          {map.wires.map(({ look, path }) => (
            <path key={path} data-look={look} d={path} />
          ))}
        </svg>
        {map.nodes.map(({ part, look, ...box }) => {
          const names = namesOf(part);
          const mark = markOn(part);
          const name = [...names, ...(mark ? [inLanguage(mark.label)] : [])].join(', ');
          const shared = {
            class: 'map-node',
            style: styleOf(box, map),
            'data-part': part,
            'data-look': look,
            'data-lit': lit.includes(part),
            'data-inspected': inspected === part,
            'data-mark': mark?.tone,
          };
          if (small) return <span key={part} {...shared} data-tone={mark?.tone} />;
          return (
            <button
              key={part}
              type="button"
              {...shared}
              title={name}
              aria-label={name}
              aria-current={lit.includes(part) ? 'location' : undefined}
              onClick={() => goToPart(part)}
            >
              {look !== 'sum' && names.at(-1)}
              <Mark mark={mark} />
            </button>
          );
        })}
      </div>
      {!small && (
        <div class="map-stacks">
          {map.frames.map(({ part }) => (
            <StackName key={part} stack={part} />
          ))}
        </div>
      )}
    </div>
  );
}

function StackName({ stack }: { stack: Stack }): JSX.Element {
  return (
    <button type="button" onClick={() => goToPart(stack)}>
      {namesOf(stack)} <span>× {layerCount(stack)}</span>
      <Mark mark={markOn(stack)} />
    </button>
  );
}
