/** One head as lines between tokens, and the products behind one line. */
import type { JSX } from 'preact';
import { AttentionLines } from '../../../figures/index.ts';
import { AttentionPicker, Fill, focusToken, HeadPicker, stackOf, state, Toolbar } from '../../kit.ts';
import { followedPair, useLivePair, useStages } from '../attention/AttentionFigure.tsx';
import { Products } from '../attention/Terms.tsx';

export function Lines(): JSX.Element {
  const head = useStages(state.attention);
  useLivePair(head);
  if (!head) return <Fill />;
  return (
    <>
      <Toolbar class="attention-spread">
        <AttentionPicker />
        <HeadPicker />
      </Toolbar>
      <Fill class="attention-pair heads-lines">
        <AttentionLines
          weights={head.weights}
          mask={head.mask}
          focus={followedPair(head).row}
          onSelect={(row) => focusToken(stackOf(head.prefix), row)}
        />
        <Products head={head} />
      </Fill>
    </>
  );
}
