import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import recorder from '../../../assets/record.py';
import { Button, download, Inline, inLanguage, openPanel } from '../../course/kit.ts';
import { takeFile } from '../sentences/reading.ts';
import { FileButton } from './FileButton.tsx';
import { asking, failure, openFile, work } from './opening.ts';
import { Questions } from './Questions.tsx';
import { WORDS } from './words.ts';
import './own.css';

const RECORDING = 'from record import record\nrecord(model, source, target, mask)';

function readAsPairs(file: File): void {
  openPanel.value = 'sentences';
  takeFile(file);
}

function Invitation(): JSX.Element {
  const words = inLanguage(WORDS);
  return (
    <>
      <div class="own-drop">
        <b>{words.drop}</b>
        <FileButton name="model" primary onFile={openFile}>
          {words.choose}
        </FileButton>
        <p class="hint">{words.private}</p>
      </div>
      <div class="own-columns">
        <section class="own-section">
          <h3>{words.modelTitle}</h3>
          <p>
            <Inline text={words.modelText} />
          </p>
        </section>
        <section class="own-section">
          <h3>{words.runTitle}</h3>
          <p>
            <Inline text={words.runText} />
          </p>
          <pre>{RECORDING}</pre>
          <Button icon="download" onClick={() => download('record.py', recorder)}>
            record.py
          </Button>
        </section>
      </div>
    </>
  );
}

export function OpenPanel(): JSX.Element {
  const words = inLanguage(WORDS);
  const [current, refused, asked] = [work.value, failure.value, asking.value];
  useEffect(
    () => () => {
      failure.value = undefined;
    },
    [],
  );
  return (
    <>
      {refused && (
        <div class="callout own-refusal" data-tone="bad" role="alert" ref={(box) => box?.scrollIntoView()}>
          <strong>{refused.file.name}</strong>
          {inLanguage(refused.problem.words)}
          {refused.problem.code === 'not_a_model_file' && (
            <Button icon="flask" onClick={() => readAsPairs(refused.file)}>
              {words.asPairs}
            </Button>
          )}
        </div>
      )}
      {current && (
        <div role="status">
          <label class="own-drop">
            {words.stages[current.stage](current.file.name, (current.file.size / 1e6).toFixed(1))}
            <progress />
          </label>
        </div>
      )}
      {/* Hidden and not removed, so that the answers survive a refusal. */}
      <div class="own-section" hidden={current !== undefined}>
        {asked ? <Questions {...asked} /> : <Invitation />}
      </div>
    </>
  );
}
