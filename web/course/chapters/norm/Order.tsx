import type { JSX } from 'preact';
import { LineChart, rem, type Size } from '../../../figures/index.ts';
import { Fill, useLive, useQuery, view } from '../../kit.ts';
import { Arrow, At, Diagram, Wires } from '../../layers/Diagram.tsx';
import { Outputs } from '../../layers/Outputs.tsx';
import { layerWords, stageName } from '../../layers/spot.tsx';
import { chapterWords } from './words.ts';

export function Order(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('norm.orders', undefined);
  useLive(data && { own: view().trained ? words.orders[data.own] : null });
  return (
    <>
      <div class="layers-pair norm-wirings">
        {(['pre', 'post'] as const).map((order) => (
          <Diagram key={order} name={words.orders[order]} least={9}>
            {(size) => <Wiring {...{ order, size }} />}
          </Diagram>
        ))}
      </div>
      <Fill class="norm-chart">
        {data && (
          <LineChart
            name={words.streamSize}
            yTitle={words.streamSize}
            labels={data.stream.map(stageName)}
            series={data.both.map(({ order, sizes }, at) => ({
              name: words.orders[order],
              y: sizes,
              colour: at,
              points: true,
            }))}
          />
        )}
      </Fill>
      {data && <Outputs items={data.both.map(({ order, text }) => ({ label: words.orders[order], text }))} />}
    </>
  );
}

/** The stream runs from left to right, and the branch hangs below it. */
function Wiring({ order, size: { width, height } }: { order: 'pre' | 'post'; size: Size }): JSX.Element {
  const words = chapterWords();
  const [road, branch, bend] = [height * 0.47, height * 0.85, 0.7 * rem()];
  const [fork, join] = [width * 0.06, width * (order === 'pre' ? 0.86 : 0.58)];
  const put = (share: number, y: number, child: JSX.Element): JSX.Element => (
    <At x={share * width} y={y} width={0} height={0}>
      {child}
    </At>
  );
  const norm = (
    <span class="layers-block" data-kind="norm">
      {layerWords().norm}
    </span>
  );
  return (
    <>
      <At x={0} y={0} width={width} height={height * 0.3} class="norm-order">
        <span class="layers-big" style={{ color: `var(--series-${order === 'pre' ? 0 : 1})` }}>
          {words.orders[order]}
        </span>
        <code>{order === 'pre' ? 'x + f(norm(x))' : 'norm(x + f(x))'}</code>
      </At>
      <Wires>
        <Arrow
          from={`M${fork} ${road}V${branch - bend}q0 ${bend} ${bend} ${bend}H${join - bend}q${bend} 0 ${bend} ${-bend}`}
          to={[join, road + 0.9 * rem()]}
          heading="up"
        />
        <Arrow from={`M0 ${road}`} to={[width, road]} heading="right" tone="residual" />
      </Wires>
      {order === 'pre' ? put(0.26, branch, norm) : put(0.79, road, norm)}
      {put(order === 'pre' ? 0.61 : 0.32, branch, <span class="layers-block">{`${words.tensors.branch} f`}</span>)}
      {put(join / width, road, <span class="layers-plus">+</span>)}
    </>
  );
}
