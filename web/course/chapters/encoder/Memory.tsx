import { Fragment, type JSX } from 'preact';
import type { Slice } from '../../../engine/types.ts';
import { Caption, Cells, Labels, Legend, labelDepth, rem, type Size, scaleOf } from '../../../figures/index.ts';
import { goToPart, labelsOf, layerCount, narrow, useTensor, view } from '../../kit.ts';
import { Arrow, At, Diagram, Wires } from '../../layers/Diagram.tsx';
import { layerName, layerWords } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';

const LINE = 1.75;

function Rows({ memory, ...size }: Size & { memory: Slice }): JSX.Element {
  const [line, labels] = [LINE * rem(), labelsOf(view().source)];
  const height = size.height - 2 * line;
  const left = Math.min(labelDepth(labels, 'left', height), size.width / 3);
  const pitch = height / labels.length;
  const box = { x: left, y: line, width: size.width - left, height };
  return (
    <>
      <At x={0} y={0} width={size.width} height={line} align="end">
        <Caption title={chapterWords().memory} shape={memory.shape} />
      </At>
      <At {...box} x={0} width={left}>
        <Labels labels={labels} side="left" length={height} depth={left} />
      </At>
      <At {...box}>
        <Cells data={memory} {...box} />
      </At>
      <Wires>
        <path
          stroke="var(--surface)"
          stroke-width={pitch * 0.2}
          d={labels
            .slice(1)
            .map((_, at) => `M${left} ${line + (at + 1) * pitch}h${box.width}`)
            .join('')}
        />
      </Wires>
      <At {...box} y={line + height} height={line}>
        <Legend scale={scaleOf(memory)} />
      </At>
    </>
  );
}

export function Memory(): JSX.Element {
  const words = chapterWords();
  const memory = useTensor('encoder.norm');
  const layers = layerCount('decoder');
  return (
    <Diagram name={words.steps.memory.title} least={Math.max(22, 3 + 2.8 * layers)}>
      {({ width, height }) => {
        const [block, wires, head] = [
          (narrow.value ? 4.6 : 9.5) * rem(),
          (narrow.value ? 2.2 : 5) * rem(),
          LINE * rem(),
        ];
        const [from, to] = [width - block - wires, width - block];
        const pitch = (height - 2 * head) / layers;
        const apart = Math.min(pitch / 6, 0.6 * rem());
        // Layer 0 is at the bottom, as on the map.
        const level = (layer: number): number => height - head - (layer + 0.5) * pitch;
        return (
          <>
            {memory && <Rows memory={memory} width={from - 0.9 * rem()} height={height} />}
            <Wires>
              <path class="encoder-bracket" d={`M${from - 8} ${head}h8V${height - head}h-8`} />
            </Wires>
            <At x={to} y={0} width={block} height={head}>
              <b>{layerWords().decoder}</b>
            </At>
            {Array.from({ length: layers }, (_, layer) => (
              <Fragment key={layer}>
                <Wires>
                  {(['key', 'value'] as const).map((role, at) => {
                    const [start, end] = [height / 2 + (2 * at - 1) * apart, level(layer) + (2 * at - 1) * apart];
                    const bend = from + wires / 2;
                    return (
                      <Arrow
                        key={role}
                        from={`M${from} ${start}C${bend} ${start} ${bend - 12} ${end} ${to - 12} ${end}`}
                        to={[to - 2, end]}
                        heading="right"
                        tone={role}
                      />
                    );
                  })}
                </Wires>
                <At x={to} y={level(layer) - pitch * 0.45} width={block} height={pitch * 0.9}>
                  <button
                    type="button"
                    class="layers-block encoder-reader"
                    data-kind="cross_attention"
                    onClick={() => goToPart('decoder.cross_attention', { layer })}
                  >
                    {layerName(layer)}
                    {!narrow.value && pitch > 4.5 * rem() && <small>{layerWords().kinds.cross_attention}</small>}
                    <span>
                      <b data-role="key">{narrow.value ? 'K' : words.keys}</b>{' '}
                      <b data-role="value">{narrow.value ? 'V' : words.values}</b>
                    </span>
                  </button>
                </At>
              </Fragment>
            ))}
          </>
        );
      }}
    </Diagram>
  );
}
