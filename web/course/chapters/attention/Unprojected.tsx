/** Attention without the query and key matrices, beside the real heads. */
import type { JSX } from 'preact';
import { Cells, Fit, formatPercent, Heatmap, rem } from '../../../figures/index.ts';
import { en } from '../../en/attention.ts';
import { Fill, Inline, inLanguage, inLayer, useQuery } from '../../kit.ts';
import { zh } from '../../zh/attention.ts';
import { clipped, compactWeight, Panel, tokensAlong, weightScale } from './drawing.tsx';

const GAP = 12;

export function Unprojected(): JSX.Element {
  const words = inLanguage({ en, zh });
  const data = useQuery('attention.unprojected', { prefix: inLayer('encoder.self_attention') });
  if (!data) return <Fill />;
  const { bare, heads } = data;
  const tokens = tokensAlong(bare.mask, 0);
  const look = { scale: weightScale(bare.weights), format: compactWeight };
  const columns = Math.ceil(Math.sqrt(heads.length * 0.75));
  const rows = Math.ceil(heads.length / columns);
  return (
    <Fill class={`attention-pair ${clipped(look.scale)}`}>
      <Panel title={<Inline text={words.bare} />} note={words.ownShare} values={{ share: formatPercent(bare.own) }}>
        <Heatmap
          {...look}
          data={bare.weights}
          mask={bare.mask}
          rows={tokens}
          columns={tokens}
          role="attention"
          name={words.weights}
          legend={words.weight}
        />
      </Panel>
      <Panel
        title={<Inline text={words.projected} />}
        note={words.ownShare}
        values={{ share: formatPercent(data.own) }}
        inUse
      >
        <Fit>
          {({ width, height }) => {
            const across = Math.max(Math.floor(width / columns - GAP), 1);
            const down = Math.max(Math.min(height / rows - GAP - 1.25 * rem(), across * 1.15), 1);
            return (
              <div class="attention-several">
                {heads.map(({ weights, mask }, head) => (
                  <div key={head}>
                    <b>{across > 3.5 * rem() ? words.head(head) : head}</b>
                    <Cells {...look} data={weights} mask={mask} width={across} height={down} />
                  </div>
                ))}
              </div>
            );
          }}
        </Fit>
      </Panel>
    </Fill>
  );
}
