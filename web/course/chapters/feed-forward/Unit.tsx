import type { JSX } from 'preact';
import { BarChart, formatNumber, type Matrix, rem } from '../../../figures/index.ts';
import {
  Button,
  Fill,
  fill,
  focusToken,
  narrow,
  numberSetting,
  Slider,
  Toolbar,
  useLive,
  useQuery,
  view,
} from '../../kit.ts';
import { At, type Box, Diagram, rowsOf } from '../../layers/Diagram.tsx';
import { currentStack, spotIn, TokenPicker } from '../../layers/spot.tsx';
import { axisWidth, VectorBars } from '../../layers/VectorBars.tsx';
import { chapterWords, feedForwardShown } from './shown.ts';

const STRONGEST = -1;
const chosenUnit = numberSetting('feedForward.unit', STRONGEST, STRONGEST, Number.MAX_SAFE_INTEGER);

export function Unit(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('feedForward.unit', { ...spotIn(feedForwardShown()), unit: chosenUnit.value });
  useLive(data && { unit: data.unit, firing: data.firing, tokens: data.labels.length });
  const toolbar = (
    <Toolbar>
      <Slider
        label={words.unit}
        min={0}
        max={view().config.feedForward - 1}
        value={data?.unit ?? 0}
        onChange={chosenUnit.set}
      />
      <Button pressed={chosenUnit.value === STRONGEST} onClick={() => chosenUnit.set(STRONGEST)}>
        {words.strongest}
      </Button>
    </Toolbar>
  );
  const vector = (box: Box, title: string, note: string, values: Matrix): JSX.Element => (
    <>
      <At {...box} x={0} width={box.x - 0.7 * rem()} align="end">
        <b>{title}</b>
        <small>{note}</small>
      </At>
      <At {...box}>
        <VectorBars data={values} {...box} />
      </At>
    </>
  );
  return (
    <>
      {toolbar}
      <TokenPicker />
      <Diagram name={words.steps.unit.title} least={9.5}>
        {({ width, height }) => {
          if (!data) return null;
          const x = (narrow.value ? 5 : 7) * rem();
          const rows = rowsOf({ x, y: 0, width: width - x - axisWidth(), height }, { a: 9, gap: 1, b: 9, sum: 6 });
          const sum = { bias: formatNumber(data.bias), value: formatNumber(data.hidden.values[data.token] ?? 0) };
          return (
            <>
              {vector(rows.a, data.labels[data.token] ?? '', words.input, data.input)}
              {vector(rows.b, `${words.unit} ${data.unit}`, words.pattern, data.pattern)}
              <At {...rows.sum} x={0} width={width} class="layers-big">
                {fill(words.match, sum)}
              </At>
            </>
          );
        }}
      </Diagram>
      <Fill share={1.2} class="feed-forward-responses">
        {data && (
          <BarChart
            name={words.before}
            yTitle={words.before}
            labels={data.labels}
            active={data.token}
            series={[{ name: words.before, y: data.hidden.values, signed: true }]}
            onPick={(token) => focusToken(currentStack(), token)}
          />
        )}
      </Fill>
    </>
  );
}
