/** The two tensors of a line that PyTorch refuses, laid out so that one sees which part has no partner. */
import type { ComponentChildren, JSX } from 'preact';
import { Caption, Cells, Labels, labelDepth, rem, type Scale, type Size, scaleOf } from '../../../figures/index.ts';
import { narrow } from '../../kit.ts';
import { Arrow, At, type Box, bottomOf, Diagram, Wires } from '../../layers/Diagram.tsx';
import type { Misfit } from './exhibits.ts';
import { mistakeWords } from './words.ts';

export const misfitScale = ({ offered, table }: Misfit): Scale => scaleOf(offered, table);

type Props = Size & Misfit & { scale: Scale };

const Gap = ({ children, ...box }: Box & { children: ComponentChildren }): JSX.Element => (
  <At {...box} class="mistakes-gap">
    {children}
  </At>
);

/** `x + table[:T]`, row by row. */
function Addition({ offered, table, labels, scale, width, height }: Props): JSX.Element {
  const words = mistakeWords().misfit;
  const [tokens, rows] = [labels.length, table.shape[0] ?? 0];
  const [y, between] = [(narrow.value ? 2.7 : 1.7) * rem(), 2.2 * rem()];
  const pitch = (height - y) / tokens;
  const left = Math.min(labelDepth(labels, 'left', height - y), width / 4);
  const a = { x: left, y, width: (width - left - between) / 2, height: height - y };
  const b = { ...a, x: width - a.width, height: rows * pitch };
  return (
    <>
      <At {...a} y={0} height={y}>
        <Caption title="a: x" shape={offered.shape} />
      </At>
      <At {...b} y={0} height={y}>
        <Caption title={words.table} shape={table.shape} />
      </At>
      <At {...a} x={0} width={left}>
        <Labels labels={labels} side="left" length={a.height} depth={left} />
      </At>
      <At {...a}>
        <Cells data={offered} {...a} name="x" rows={labels} scale={scale} strips="rows" numbers={false} />
      </At>
      <At {...b}>
        <Cells data={table} {...b} name={words.table} scale={scale} strips="rows" numbers={false} />
      </At>
      <Wires>
        {labels.map((_, row) => (
          <text
            key={row}
            class="mistakes-plus"
            x={b.x - between / 2}
            y={y + (row + 0.5) * pitch}
            data-alone={row >= rows}
          >
            +
          </text>
        ))}
      </Wires>
      {rows < tokens && (
        <Gap {...b} y={bottomOf(b)} height={a.height - b.height}>
          {words.noRows(rows, tokens - 1)}
        </Gap>
      )}
    </>
  );
}

/** `table[:, 1::2] = cosines`, column by column. */
function Assignment({ offered, table, scale, width, height }: Props): JSX.Element {
  const words = mistakeWords().misfit;
  const [[rows = 0, columns = 0], cosines = 0] = [table.shape, offered.shape[1]];
  const [line, drop] = [1.6 * rem(), Math.max(height * 0.14, 2 * rem())];
  const pitch = width / (columns + 1);
  const tall = (height - 2 * line - drop) / 2;
  const from = { x: (width - cosines * pitch) / 2, y: line, width: cosines * pitch, height: tall };
  const to = { x: 0, y: bottomOf(from) + drop, width: columns * pitch, height: tall };
  return (
    <>
      <At x={0} y={0} width={width} height={line}>
        <Caption title={words.cosines} shape={offered.shape} />
      </At>
      <At {...from}>
        <Cells data={offered} {...from} name={words.cosines} scale={scale} />
      </At>
      <Wires>
        {Array.from({ length: cosines }, (_, angle) => {
          const [start, end] = [from.x + (angle + 0.5) * pitch, (2 * angle + 1.5) * pitch];
          const [top, bend] = [bottomOf(from), bottomOf(from) + drop * 0.4];
          return (
            <Arrow
              key={angle}
              from={`M${start} ${top}C${start} ${bend} ${end} ${bend - 6} ${end} ${to.y - 10}`}
              to={[end, to.y]}
              tone={2 * angle + 1 < columns ? 'accent' : 'bad'}
            />
          );
        })}
      </Wires>
      <At {...to}>
        <Cells data={table} {...to} name={words.oddTable} scale={scale} />
      </At>
      {2 * cosines > columns && (
        <Gap {...to} x={to.width + 2} width={pitch - 2}>
          {words.noColumn}
        </Gap>
      )}
      <At {...to} y={bottomOf(to)} height={line}>
        <Caption title={words.oddTable} shape={[rows, columns]} />
      </At>
    </>
  );
}

export function MisfitFigure({ misfit }: { misfit: Misfit }): JSX.Element {
  const Layout = misfit.line === 'addition' ? Addition : Assignment;
  return (
    <Diagram name={mistakeWords().misfit.name} least={narrow.value ? 20 : 13}>
      {(size) => <Layout {...misfit} {...size} scale={misfitScale(misfit)} />}
    </Diagram>
  );
}
