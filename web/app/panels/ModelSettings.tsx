/** The sizes of the current model, and how it is fed. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  chooseModel,
  inLanguage,
  type ModelChoice,
  NumberField,
  Slider,
  state,
  TextField,
  Toggle,
  Toolbar,
  update,
  view,
} from '../../course/kit.ts';
import { keyOf } from '../../course/state.ts';
import { formatCount } from '../../figures/index.ts';
import { modelName } from '../models.tsx';

const en = {
  width: 'Width',
  heads: 'Heads',
  layers: 'Layers',
  feedForward: 'Feed-forward',
  seed: 'Seed',
  vocabularies: 'Vocabularies',
  maxLength: 'Longest input',
  parameters: 'Parameters',
  build: 'Build this model',
  input: 'Input',
  ids: 'Type token ids',
  batch: 'Put | between sentences to make a batch.',
  target: 'Your own target',
  noTarget: 'none: the model writes its own',
  padding: 'Padding',
  dropout: 'Dropout',
  dropoutSeed: 'Dropout seed',
};
const zh: typeof en = {
  width: '宽度',
  heads: '头数',
  layers: '层数',
  feedForward: '前馈层宽度',
  seed: '随机种子',
  vocabularies: '词表大小',
  maxLength: '最大长度',
  parameters: '参数量',
  build: '构建这个模型',
  input: '输入',
  ids: '直接输入词元编号',
  batch: '用 | 分隔多个句子，就组成一批。',
  target: '自定目标句',
  noTarget: '留空则由模型自己写',
  padding: '填充',
  dropout: '随机失活率',
  dropoutSeed: '随机失活的种子',
};

const LARGEST_SEED = 2 ** 32 - 1;
type Random = Extract<ModelChoice, { kind: 'random' }>;

/** Width and heads depend on each other, so the sizes are sent together. The engine says what is wrong with them. */
function RandomSizes({ model }: { model: Random }): JSX.Element {
  const words = inLanguage({ en, zh });
  const [draft, setDraft] = useState(model);
  const build = (event: Event): void => {
    event.preventDefault();
    chooseModel(draft);
  };
  return (
    <form class="random-sizes" onSubmit={build}>
      {(['width', 'heads', 'layers', 'feedForward', 'seed'] as const).map((size) => (
        <NumberField
          key={size}
          label={words[size]}
          {...(size === 'seed' ? { min: 0, max: LARGEST_SEED } : {})}
          value={draft[size]}
          onChange={(value) => setDraft({ ...draft, [size]: value })}
        />
      ))}
      <button type="submit" class="button" data-kind="primary" disabled={keyOf(draft) === keyOf(model)}>
        {words.build}
      </button>
    </form>
  );
}

export function ModelSizes(): JSX.Element {
  const words = inLanguage({ en, zh });
  const { config, summary, inputs } = view();
  const chosen = [
    [words.width, config.width],
    [words.heads, config.heads],
    [words.layers, `${config.encoderLayers} + ${config.decoderLayers}`],
    [words.feedForward, config.feedForward],
  ];
  const facts = [
    ...(inputs.model.kind === 'random' ? [] : chosen),
    [words.vocabularies, `${config.sourceVocabulary}, ${config.targetVocabulary}`],
    [words.maxLength, config.maxLength],
    [words.parameters, formatCount(summary.parameters)],
  ];
  return (
    <>
      <h3>{modelName(inputs.model)}</h3>
      {inputs.model.kind === 'random' && <RandomSizes model={inputs.model} />}
      <dl class="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** Turning ids on rewrites the sentences as the ids that they were, so the picture stays the same. */
function readIds(ids: boolean): void {
  const rows = view().batch.map(({ source }) => source.flatMap(({ id, special }) => (special === 'pad' ? [] : id)));
  update({ ids, target: '', text: ids ? rows.map((row) => row.join(' ')).join(' | ') : null });
}

export function DropoutSlider(): JSX.Element {
  const words = inLanguage({ en, zh });
  return (
    <Slider
      label={words.dropout}
      min={0}
      max={0.9}
      step={0.05}
      value={state.dropout}
      onChange={(dropout) => update({ dropout })}
    />
  );
}

export function InputSettings(): JSX.Element {
  const words = inLanguage({ en, zh });
  const { config, source, inputs, summary, readsIds } = view();
  const room = config.maxLength - source.length + inputs.padding;
  return (
    <div class="input-settings">
      <h3>{words.input}</h3>
      <Toggle label={words.ids} value={readsIds} disabled={summary.vocabulary.source === 'ids'} onChange={readIds} />
      <Toolbar>
        <TextField
          label={words.target}
          placeholder={words.noTarget}
          value={state.target}
          onChange={(target) => update({ target })}
        />
      </Toolbar>
      <Slider
        label={words.padding}
        min={0}
        max={room}
        value={state.padding}
        onChange={(padding) => update({ padding })}
      />
      <DropoutSlider />
      {state.dropout > 0 && (
        <NumberField
          label={words.dropoutSeed}
          min={0}
          max={LARGEST_SEED}
          value={state.dropoutSeed}
          onChange={(dropoutSeed) => update({ dropoutSeed })}
        />
      )}
      <p class="hint">{words.batch}</p>
    </div>
  );
}
