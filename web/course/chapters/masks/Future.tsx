/** Why the decoder needs a mask: each position's answer is the very next token of its input. */
import type { JSX } from 'preact';
import { clamp, Fit, rem, type Size, sameCell } from '../../../figures/index.ts';
import { en } from '../../en/masks.ts';
import { type DataOf, Fill, inLanguage, PlayControls, select, state, Toolbar, usePlayback, view } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { Arrow, during, Sketch, shortened, Write } from '../attention/drawing.tsx';
import { useMasked } from './MaskView.tsx';

/** The answers lie open for the first beat, and then the mask comes down. */
const BEATS = 3;

export function Future(): JSX.Element {
  const data = useMasked();
  const playback = usePlayback(BEATS, 1.5);
  return (
    <>
      <Toolbar>
        <PlayControls playback={playback} />
      </Toolbar>
      <Fill class="attention-tall">
        <Fit>{(size) => data && <Curtain data={data} time={playback.time} {...size} />}</Fit>
      </Fill>
    </>
  );
}

function Curtain({ data, time, width, height }: Size & { data: DataOf<'masks.masked'>; time: number }): JSX.Element {
  const words = inLanguage({ en, zh });
  const unit = rem();
  const count = Math.min(data.length, clamp(Math.floor(width / (4.9 * unit)), 4, 10));
  const places = Array.from({ length: count }, (_, place) => place);
  const [index, arrow, head, foot] = [1.4 * unit, clamp(width * 0.05, unit, 2.6 * unit), 2 * unit, 3.2 * unit];
  const across = Math.min((width - index - arrow) / (count + 1.1), 11 * unit);
  const down = Math.min((height - head - foot) / count, 8 * unit);
  const left = index + (width - index - arrow - (count + 1.1) * across) / 2;
  const top = head + (height - head - foot - count * down) / 2;
  const right = left + count * across;
  const size = clamp(Math.min(across * 0.22, down * 0.4), 0.8125 * unit, 1.7 * unit);
  const word = (text: string | undefined, room: number): string => shortened(text ?? '', (room - 7) / size);
  const cellAt = (row: number, column: number) => ({
    tensor: `${data.prefix}.masked`,
    index: [view().sentence, data.head, row, column],
  });
  const bottom = top + count * down;
  return (
    <Sketch
      width={width}
      height={height}
      name={words.futureFigure}
      tensor={`${data.prefix}.mask`}
      onPick={(part) => select(cellAt(Math.floor(part / count), part % count))}
    >
      <pattern id="masks-hatch" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="8" height="8" fill="var(--sunken)" />
        <rect width="1.5" height="8" fill="var(--hatch)" />
      </pattern>
      <Write x={left} y={top - head / 2} anchor="start" size={size * 0.9}>
        {words.sees}
      </Write>
      <Write x={right + arrow + 1.1 * across} y={top - head / 2} anchor="end" size={size * 0.9} colour="attention">
        {words.predicts}
      </Write>
      {places.map((row) => {
        const y = top + row * down;
        const fallen = during(time, 1 + (row / count) * 1.4, 0.6);
        const tile = (x: number, wide = across) => ({ x: x + 2, y: y + 2, width: wide - 4, height: down - 4, rx: 8 });
        return (
          <g key={row}>
            <Write x={left - index / 2} y={y + down / 2} colour="ink-soft">
              {row}
            </Write>
            {places.map((column) => {
              const box = tile(left + column * across);
              const hidden = data.mask.values[row * data.tokens.length + column] === 0;
              const [own, answer] = [column === row, column === row + 1];
              return (
                <g key={column} data-part={data.inspectable ? row * count + column : undefined}>
                  <rect
                    {...box}
                    fill={`var(--${own ? 'query' : answer ? 'bad-soft' : column < row ? 'query-soft' : 'sunken'})`}
                  />
                  <Write
                    x={box.x + box.width / 2}
                    y={y + down / 2}
                    size={size}
                    colour={own ? 'on-accent' : answer ? 'bad' : 'ink'}
                  >
                    {word(data.tokens[column], across)}
                  </Write>
                  {hidden && (
                    <rect
                      {...box}
                      height={box.height * fallen}
                      fill="url(#masks-hatch)"
                      opacity={answer ? 0.55 : 0.88}
                    />
                  )}
                  {answer && <rect {...box} fill="none" stroke="var(--bad)" stroke-width={2.5} />}
                  {sameCell(state.selected ?? undefined, cellAt(row, column)) && (
                    <rect {...box} fill="none" stroke="var(--ink)" stroke-width={3} />
                  )}
                </g>
              );
            })}
            <Arrow
              path={`M${right + 4} ${y + down / 2}h${arrow - 8}`}
              tip={[right + arrow - 4, y + down / 2]}
              colour="attention"
            />
            <rect {...tile(right + arrow, 1.1 * across)} fill="var(--attention)" />
            <Write x={right + arrow + 0.55 * across} y={y + down / 2} size={size} colour="on-accent">
              {word(data.answers[row], 1.1 * across)}
            </Write>
          </g>
        );
      })}
      <rect
        x={left + 2}
        y={bottom + 0.6 * unit}
        width={1.4 * unit}
        height={unit}
        rx={4}
        fill="var(--bad-soft)"
        stroke="var(--bad)"
        stroke-width={2}
      />
      <Write x={left + 1.9 * unit} y={bottom + 1.1 * unit} anchor="start" size={size * 0.85} colour="bad">
        {words.theAnswer}
      </Write>
      {count < data.length && (
        <Write x={left} y={bottom + 2.5 * unit} anchor="start" size={0} colour="ink-soft">
          {words.firstOf(count, data.length)}
        </Write>
      )}
    </Sketch>
  );
}
