/** Always mounted: takes a file dropped anywhere, and keeps a comparison on the map and within reach. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, inLanguage, type MapMark, openPanel, setMapMarks, state } from '../../course/kit.ts';
import type { Comparison } from '../../files/runs/compare.ts';
import { comparison, endComparison, openFile } from './opening.ts';
import { WORDS } from './words.ts';

/** Whether a file is being dragged over the page. A drop target that has taken the event keeps it. */
function useDroppedFiles(): boolean {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', then: (event: DragEvent) => void): void =>
      addEventListener(
        type,
        (event) => {
          const ours = !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
          setOver(ours && (type === 'dragover' || (type === 'dragleave' && event.relatedTarget !== null)));
          if (!ours) return;
          event.preventDefault();
          then(event);
        },
        { signal: stop.signal },
      );
    listen('dragover', () => {});
    listen('dragleave', () => {});
    listen('drop', ({ dataTransfer }) => dataTransfer?.files[0] && openFile(dataTransfer.files[0]));
    return () => stop.abort();
  }, []);
  return over;
}

function marksOf({ entries, first, warnings }: Comparison): MapMark[] {
  const warned = warnings.flatMap(({ tensor, words }): MapMark[] =>
    tensor ? [{ tensor, tone: 'warn', label: words }] : [],
  );
  const compared = entries.map(({ key, tensor, agrees }) => {
    const [tone, word] = agrees
      ? (['good', 'agrees'] as const)
      : key === first?.key
        ? (['bad', 'firstDifference'] as const)
        : (['warn', 'differs'] as const);
    return { tensor, tone, label: { en: WORDS.en[word], zh: WORDS.zh[word] } };
  });
  return [...compared, ...warned];
}

export function OwnStrip(): JSX.Element {
  const words = inLanguage(WORDS);
  const dragging = useDroppedFiles();
  const { model } = state;
  const shown = model.kind === 'held' && model.id === comparison.value?.modelId ? comparison.value : undefined;
  useEffect(() => {
    setMapMarks('comparison', shown && marksOf(shown.comparison));
    if (!shown && openPanel.peek() === 'compare') openPanel.value = undefined;
  }, [shown]);
  const first = shown?.comparison.first;
  const warnings = shown?.comparison.warnings.length ?? 0;
  const show = (): void => {
    openPanel.value = 'compare';
  };
  return (
    <>
      {dragging && <div class="own-curtain">{words.dropAnywhere}</div>}
      {shown && openPanel.value !== 'compare' && (
        <div class="notice own-strip" data-tone={first || warnings > 0 ? 'warn' : 'good'}>
          <span>
            {shown.name} ·{' '}
            {first ? `${words.firstAt} ${first.tensor}` : words.allAgree(shown.comparison.entries.length)}
            {!first && warnings > 0 && ` ${words.butWarnings(warnings)}`}
          </span>
          <Button kind="quiet" onClick={show}>
            {words.show}
          </Button>
          <Button kind="quiet" icon="close" label={words.end} onClick={endComparison} />
        </div>
      )}
    </>
  );
}
