/** Train on my sentences: open, drop or paste pairs, check how they were read, and take them to the lab. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ownRunUnderWay, trainOnPairs } from '../../course/chapters/training/lab.ts';
import { Button, Callout, inLanguage, openPanel, Select, Toggle, Toolbar } from '../../course/kit.ts';
import type { PairsPreview } from '../../course/training/pair-reader.ts';
import { StageProgress } from '../../course/training/pictures.tsx';
import { formatCount } from '../../figures/index.ts';
import { ENCODINGS } from '../../files/pairs/text.ts';
import { FileButton } from '../own/FileButton.tsx';
import { choices, encoding, file, takeFile, typed, useReading } from './reading.ts';
import { WORDS } from './words.ts';
import './sentences.css';

/** A text box would take seconds to lay out more, so a longer paste is taken as a file. */
const MOST_TYPED = 30_000;
const ENCODING_OPTIONS = Object.entries(ENCODINGS).map(([value, label]) => ({
  value: value as keyof typeof ENCODINGS,
  label,
}));

/** While the panel is open, a file dropped anywhere is its own. Returns whether one is over the page. */
function useDrop(): boolean {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') takeFile(event.dataTransfer.files[0]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, take, { capture: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  return over;
}

function Ways({ over }: { over: boolean }): JSX.Element {
  const words = inLanguage(WORDS);
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= MOST_TYPED) return;
    event.preventDefault();
    takeFile(new File([text], words.pasted));
  };
  return (
    <>
      <div class="own-drop sentences-drop" data-over={over} data-small={typed.value !== ''}>
        <b>{words.drop}</b>
        <span class="hint">{words.formats}</span>
        <FileButton name="pairs" onFile={takeFile}>
          {words.open}
        </FileButton>
      </div>
      <label class="sentences-paste">
        <span class="control-label">{words.paste}</span>
        <textarea
          class="field"
          rows={4}
          wrap="off"
          spellcheck={false}
          placeholder={words.placeholder}
          value={typed.value}
          onPaste={paste}
          onInput={({ currentTarget: { value } }) => {
            typed.value = value;
            if (!value) choices.value = {};
          }}
        />
      </label>
    </>
  );
}

function Preview({ preview }: { preview: PairsPreview }): JSX.Element {
  const words = inLanguage(WORDS);
  const { counts, hasHeader } = preview;
  const [source, target] = choices.value.columns ?? preview.chosen;
  const options = preview.columns.map(({ name, examples }, value) => ({
    value,
    label: `${words.column(value + 1)} · ${(name || examples[0] || '').slice(0, 40)}`,
  }));
  /** Choosing the other side's column swaps the two. */
  const choose = (from: number, to: number): void => {
    choices.value = { ...choices.value, columns: from === to ? [target, source] : [from, to] };
  };
  const setHeader = (header: boolean): void => {
    choices.value = { ...choices.value, header };
  };
  return (
    <>
      <div class="sentences-columns">
        <Select label={words.source} options={options} value={source} onChange={(from) => choose(from, target)} />
        <Button class="sentences-swap" icon="shuffle" label={words.swap} onClick={() => choose(target, source)} />
        <Select label={words.target} options={options} value={target} onChange={(to) => choose(source, to)} />
      </div>
      <table class="sentences-table" aria-label={words.first}>
        <tbody>
          {preview.first.map(([from, to], place) => (
            <tr key={place}>
              <td dir="auto">{from}</td>
              <td dir="auto">{to}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Toggle label={words.header} value={choices.value.header ?? hasHeader} onChange={setHeader} />
      <p class="sentences-counts" role="status">
        <b>{inLanguage(preview.reading)}</b>
        {words.counts(formatCount(counts.train), formatCount(counts.validation), formatCount(counts.duplicates))}
      </p>
      {preview.skipped.length > 0 && (
        <Callout tone="warn">
          {preview.skipped.map((reason) => (
            <div key={reason.en}>{inLanguage(reason)}</div>
          ))}
        </Callout>
      )}
    </>
  );
}

export function SentencesPanel(): JSX.Element {
  const words = inLanguage(WORDS);
  const reading = useReading();
  const over = useDrop();
  const [preview, problem, working] = [reading.preview.value, reading.problem.value, reading.working.value];
  const train = (): void => {
    if (!preview) return;
    const name = file.value?.name.replace(/(?<=.)(\.\w{1,5})?(\.gz)?$/, '') ?? words.pasted;
    openPanel.value = undefined;
    trainOnPairs({ name, count: preview.counts.train, split: preview.split });
  };
  const setEncoding = (value: keyof typeof ENCODINGS): void => {
    encoding.value = value;
  };
  return (
    <div class="sentences" data-working={working}>
      {file.value ? (
        <Toolbar class="sentences-file">
          <b>{file.value.name}</b>
          <Select label={words.encoding} options={ENCODING_OPTIONS} value={encoding.value} onChange={setEncoding} />
          <Button kind="quiet" icon="trash" label={words.remove} onClick={() => takeFile(undefined)} />
        </Toolbar>
      ) : (
        <Ways over={over} />
      )}
      {problem && <Callout tone="bad">{inLanguage(problem.words)}</Callout>}
      {working && file.value && !preview && (
        <StageProgress stage={reading.worker.value?.stage.value} onCancel={() => takeFile(undefined)} />
      )}
      {preview && <Preview preview={preview} />}
      {preview && ownRunUnderWay() && <Callout tone="warn">{words.replaces}</Callout>}
      <div class="sentences-foot">
        <span class="hint">{words.private}</span>
        {working && preview && <progress aria-label={words.first} />}
        <Button
          kind="primary"
          icon="play"
          class="sentences-train"
          disabled={!preview || working || !!problem}
          onClick={train}
        >
          {words.train}
        </Button>
      </div>
    </div>
  );
}
