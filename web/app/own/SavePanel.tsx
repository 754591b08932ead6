/** Takes the current model, or any tensor, away as a file. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import pytorchModel from '../../../assets/transformer.py';
import {
  Button,
  changed,
  download,
  Inline,
  inLanguage,
  notify,
  runQuery,
  Select,
  state,
  Toolbar,
  useQuery,
} from '../../course/kit.ts';
import { currentStop } from '../../course/route.ts';
import { Problem } from '../../engine/problem.ts';
import type { TensorInfo } from '../../engine/types.ts';
import { WORDS } from './words.ts';

const saving = signal(false);

async function save(name: string, write: () => Promise<Blob>): Promise<void> {
  if (saving.peek()) return;
  saving.value = true;
  try {
    download(name, await write());
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(error.words, 'bad');
  } finally {
    saving.value = false;
  }
}

const FORMATS = { csv: 'CSV', npy: '.npy' } as const;

function TensorButtons({ name, kind }: { name: string; kind?: 'quiet' }): JSX.Element {
  const words = inLanguage(WORDS);
  return (
    <>
      {(['csv', 'npy'] as const).map((format) => (
        <Button
          key={format}
          kind={kind}
          icon="download"
          title={words.saveAs(FORMATS[format])}
          onClick={() => save(`${name}.${format}`, () => runQuery('own.tensorFile', { name, format }))}
        >
          {FORMATS[format]}
        </Button>
      ))}
    </>
  );
}

/** In the inspector, for the tensor of the selected cell. */
export function SaveTensor({ tensor }: { tensor: TensorInfo }): JSX.Element {
  return (
    <Toolbar>
      <TensorButtons name={tensor.name} kind="quiet" />
    </Toolbar>
  );
}

export function SavePanel(): JSX.Element {
  const words = inLanguage(WORDS);
  const choices = useQuery('own.exportChoices', undefined);
  const [wanted, setWanted] = useState(state.selected?.tensor ?? currentStop.value.step.tensor?.());
  const tensor = wanted && choices?.tensors.includes(wanted) ? wanted : 'output.logits';
  const { model } = state;
  const stem = 'name' in model ? model.name.replace(/\.\w+$/, '') : model.kind;
  return (
    <>
      <section class="own-section">
        <h3>{words.saveModel}</h3>
        {changed.value && <p class="hint">{words.withoutChanges}</p>}
        <Toolbar>
          <Button icon="download" onClick={() => save(`${stem}.safetensors`, () => runQuery('own.modelFile', 'F32'))}>
            {words.ourFile}
          </Button>
          <Button
            icon="download"
            onClick={() => save(`${stem}-f16.safetensors`, () => runQuery('own.modelFile', 'F16'))}
          >
            {words.ourHalfFile}
          </Button>
          <Button icon="download" onClick={() => download('transformer.py', pytorchModel)}>
            transformer.py
          </Button>
        </Toolbar>
        <p class="hint">
          <Inline text={words.ourFileText} />
        </p>
        <Button icon="download" onClick={() => save(`${stem}.pt`, () => runQuery('own.stateDictFile', undefined))}>
          {words.stateDict}
        </Button>
        <p class="hint">
          <Inline text={words.stateDictText} /> {choices?.stateDictNotes.map((note) => inLanguage(note)).join(' ')}
        </p>
      </section>
      <section class="own-section">
        <h3>{words.saveTensor}</h3>
        <Toolbar>
          <Select<string>
            label={words.tensor}
            hideLabel
            options={choices?.tensors ?? [tensor]}
            value={tensor}
            onChange={setWanted}
          />
          <TensorButtons name={tensor} />
        </Toolbar>
        <p class="hint">{words.tensorText}</p>
      </section>
      <p class="hint" role="status">
        {saving.value && words.saving}
      </p>
    </>
  );
}
