import type { JSX } from 'preact';
import { TokenChips } from '../../../figures/index.ts';
import { en } from '../../en/embedding.ts';
import { currentToken, focusToken, inLanguage, labelsOf, narrow, Select, view } from '../../kit.ts';
import { zh } from '../../zh/embedding.ts';

/** Chooses the source token to follow: with chips while they fit on a line, and else from a list. */
export function TokenPicker({ idle = false, onPick }: { idle?: boolean; onPick?: () => void }): JSX.Element {
  const { token: name } = inLanguage({ en, zh });
  const labels = labelsOf(view().source);
  const pick = (place: number): void => {
    focusToken('encoder', place);
    onPick?.();
  };
  if (labels.length <= (narrow.value ? 6 : 10)) {
    return <TokenChips tokens={labels} name={name} active={idle ? undefined : currentToken('encoder')} onPick={pick} />;
  }
  const options = labels.map((label, value) => ({ value, label: `${value}  ${label}` }));
  return <Select label={name} options={options} value={currentToken('encoder')} onChange={pick} />;
}
