import { type FunctionComponent, h } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { inLayer, state, textSetting, update, useQuery, view } from '../../kit.ts';
import { DEFAULT_STATE } from '../../state.ts';

/** `sentence/head/token`: the last suggestion, so that a link can tell it from a choice of the reader's. */
const suggestion = textSetting('attention.suggested');

/** Tells one sentence or model from the next, and is short enough for a link. */
const fingerprint = (): string =>
  view()
    .source.reduce((sum, { id }) => sum + id, view().summary.parameters)
    .toString(36);

/**
 * A token that only looks at itself shows nothing being mixed. So until the reader picks a head or a token, the step
 * opens on a pair that was measured to be telling, once for each sentence.
 */
export function openingWell(Figure: FunctionComponent, applies = (): boolean => true): FunctionComponent {
  return () => {
    const [sentence, ...last] = suggestion.value.split('/');
    const untouched = suggestion.value ? last.join() : `${DEFAULT_STATE.head},${DEFAULT_STATE.sourceToken}`;
    const wanted =
      applies() && !state.selected && untouched === `${state.head},${state.sourceToken}` && sentence !== fingerprint();
    const found = useQuery('attention.telling', { prefix: inLayer('encoder.self_attention') });
    useLayoutEffect(() => {
      if (!wanted || !found) return;
      suggestion.set(`${fingerprint()}/${found.head}/${found.token}`);
      update({ head: found.head, sourceToken: found.token });
    }, [found]);
    return h(Figure, {});
  };
}

export const inEncoder = (): boolean => state.attention === 'encoder.self_attention';

/** The head that is being looked at is the reader's own choice, even if it is the first. */
export const keepHead = (): void => suggestion.set('own');
