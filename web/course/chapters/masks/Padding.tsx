/** The encoder's attention over a padded sentence, with and without the padding mask. */
import type { JSX } from 'preact';
import { formatPercent, Heatmap } from '../../../figures/index.ts';
import { en } from '../../en/masks.ts';
import { Fill, HeadPicker, inLanguage, numberSetting, Slider, Toolbar, useQuery, view } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { encoderHead } from '../attention/AttentionFigure.tsx';
import { clipped, compactWeight, Panel, weightScale } from '../attention/drawing.tsx';

const pads = numberSetting('masks.pads', 4, 0, 16);

export function Padding(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('masks.padding', {
    ...encoderHead(),
    pads: pads.value,
  });
  return (
    <>
      <Toolbar class="attention-spread">
        <Slider label={words.pads} setting={pads} />
        <HeadPicker />
      </Toolbar>
      <Fill class="attention-pair masks-padding">
        {data &&
          (['hidden', 'shown'] as const).map((side) => {
            const { tokens, weights, mask, share, text } = data[side];
            return (
              <Panel
                key={side}
                title={words.padding[side]}
                note={words.onPadding}
                values={{ share: formatPercent(share) }}
                inUse={(side === 'shown') === view().switches.noPaddingMask}
              >
                <div class={`masks-side ${clipped(weightScale(weights))}`}>
                  <Heatmap
                    data={weights}
                    mask={mask}
                    rows={tokens}
                    columns={tokens}
                    scale={weightScale(weights)}
                    format={compactWeight}
                    inspectable={false}
                  />
                  <p class="masks-output" data-differs={text !== data.hidden.text} title={text}>
                    <span>→ {text || words.nothing}</span>
                  </p>
                </div>
              </Panel>
            );
          })}
      </Fill>
    </>
  );
}
