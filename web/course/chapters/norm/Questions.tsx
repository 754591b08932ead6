import { Fragment, type JSX } from 'preact';
import { BarChart, formatFixed, formatNumber, rem } from '../../../figures/index.ts';
import { Fill, Question, useQuery } from '../../kit.ts';
import { At, Diagram, rowsOf } from '../../layers/Diagram.tsx';
import { Outputs } from '../../layers/Outputs.tsx';
import { spotIn } from '../../layers/spot.tsx';
import { axisWidth, spanOf, VectorBars } from '../../layers/VectorBars.tsx';
import { chapterWords } from './words.ts';

export function Tenfold(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('norm.tenfold', spotIn('encoder.feed_forward'));
  const values = { token: data?.label, gap: data && formatNumber(data.gap, 2) };
  return (
    <Question words={words.tenfold} answer={data?.answer} values={values}>
      <Diagram name={words.steps.tenfold.title} least={13}>
        {({ width, height }) =>
          data &&
          ['x', '10 x'].map((name, at) => {
            const column = { x: (at * (width + rem())) / 2, y: 0, width: (width - rem()) / 2 - axisWidth(), height };
            const rows = rowsOf(column, { inputsName: 3, inputs: 10, outputsName: 3, outputs: 10 });
            return (['inputs', 'outputs'] as const).map((side) => {
              const title = side === 'inputs' ? name : `norm(${name})`;
              const vector = data[side][at];
              return (
                <Fragment key={title}>
                  <At {...rows[`${side}Name`]} class="layers-big">
                    {title}
                  </At>
                  <At {...rows[side]}>
                    {vector && <VectorBars data={vector} name={title} {...rows[side]} span={spanOf(...data[side])} />}
                  </At>
                </Fragment>
              );
            });
          })
        }
      </Diagram>
    </Question>
  );
}

const CUTS = ['branch', 'residual'] as const;

export function Cuts(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('norm.cuts', { ...spotIn('encoder.feed_forward'), token: 0 });
  const values = Object.fromEntries(CUTS.map((cut) => [cut, data && formatFixed(data[cut].likeness)]));
  return (
    <Question words={words.cuts} answer={data?.answer} values={values}>
      {data && (
        <>
          <Fill class="norm-likeness">
            <BarChart
              name={words.likeness}
              title={words.likeness}
              horizontal
              labels={CUTS.map((cut) => words.without[cut])}
              yRange={[Math.min(0, ...CUTS.map((cut) => data[cut].likeness)), 1]}
              series={[{ name: words.likeness, y: CUTS.map((cut) => data[cut].likeness) }]}
            />
          </Fill>
          <Outputs
            items={[
              { label: words.intact, text: data.text },
              ...CUTS.map((cut) => ({
                label: words.without[cut],
                text: data[cut].text,
                tone: data[cut].text === data.text ? undefined : ('bad' as const),
              })),
            ]}
          />
        </>
      )}
    </Question>
  );
}
