import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forgetModel, type HeldModel, heldModels } from '../../course/held-models.ts';
import {
  Button,
  chooseModel,
  download,
  inLanguage,
  type ModelChoice,
  openPanel,
  state,
  Toolbar,
} from '../../course/kit.ts';
import { BUNDLED_MODELS, DEFAULT_STATE, keyOf } from '../../course/state.ts';
import { AboutModel, modelWords } from '../models.tsx';
import { PanelButton, panelsAt } from '../PanelHost.tsx';
import { InputSettings, ModelSizes } from './ModelSettings.tsx';

const WORDS = {
  en: {
    yours: (size: string) => `Yours, kept in this browser (${size} MB).`,
    download: (name: string) => `Download ${name}`,
    forget: (name: string) => `Delete ${name}`,
    sure: 'Delete for good?',
  },
  zh: {
    yours: (size: string) => `你的模型，保存在本浏览器中（${size} MB）。`,
    download: (name: string) => `下载 ${name}`,
    forget: (name: string) => `删除 ${name}`,
    sure: '确定删除？',
  },
};

const RANDOM = { kind: 'random', width: 32, heads: 4, layers: 2, feedForward: 64, seed: 0 } as const;
const BUILT_IN = [
  ...BUNDLED_MODELS.map((name) => ({ kind: 'bundled', name }) as const),
  RANDOM,
  { kind: 'full-size' } as const,
];

function isCurrent(choice: ModelChoice): boolean {
  const { model } = state;
  if (choice.kind === 'held') return model.kind === 'held' && model.id === choice.id;
  return choice.kind === 'random' ? model.kind === 'random' : keyOf(choice) === keyOf(model);
}

function Card({ choice, name, about }: { choice: ModelChoice; name: string; about: string }): JSX.Element {
  const choose = (): void => {
    if (!isCurrent(choice)) chooseModel(choice);
    // Random weights have sizes to choose next.
    if (choice.kind !== 'random') openPanel.value = undefined;
  };
  return (
    <button type="button" class="model-card" aria-pressed={isCurrent(choice)} onClick={choose}>
      <b>{name}</b>
      <span>{about}</span>
    </button>
  );
}

function HeldCard({ model: { id, name, file } }: { model: HeldModel }): JSX.Element {
  const words = inLanguage(WORDS);
  const [asking, setAsking] = useState(false);
  const choice = { kind: 'held', id, name } as const;
  const forget = (): void => {
    if (isCurrent(choice)) chooseModel(DEFAULT_STATE.model);
    forgetModel(id);
  };
  const fileName = `${name.replace(/\.\w+$/, '')}.safetensors`;
  return (
    <div class="held-model">
      <Card choice={choice} name={name} about={words.yours((file.size / 1e6).toFixed(1))} />
      <Button kind="quiet" icon="download" label={words.download(name)} onClick={() => download(fileName, file)} />
      {asking ? (
        <Button onClick={forget}>{words.sure}</Button>
      ) : (
        <Button kind="quiet" icon="trash" label={words.forget(name)} onClick={() => setAsking(true)} />
      )}
    </div>
  );
}

export function ModelMenu(): JSX.Element {
  return (
    <div class="model-menu">
      <div>
        {BUILT_IN.map((choice) => (
          <Card key={keyOf(choice)} choice={choice} {...modelWords(choice)} />
        ))}
        {heldModels.value.map((model) => (
          <HeldCard key={model.id} model={model} />
        ))}
        <Toolbar>
          {panelsAt('models').map((panel) => (
            <PanelButton key={panel.id} panel={panel} />
          ))}
        </Toolbar>
      </div>
      <div>
        <ModelSizes />
        <AboutModel />
        <InputSettings />
      </div>
    </div>
  );
}
