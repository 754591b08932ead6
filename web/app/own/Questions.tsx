/** Asks what a PyTorch file cannot tell. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Callout, inLanguage, runQuery, Segmented, TextField, Toggle, Toolbar } from '../../course/kit.ts';
import type { Findings } from '../../course/worker/own.ts';
import { NORM_FORMULAS, NORM_ORDERS } from '../../engine/types.ts';
import type { Answers } from '../../files/open.ts';
import { type Side, USUAL_START } from '../../files/opened-model.ts';
import { listed } from '../../files/refusals.ts';
import { WRAPS, type Wrap } from '../../files/vocabulary.ts';
import { CHOSEN_ROLES, type ChosenTokens, usualSpecialTokens, wordListWith } from '../../files/word-list.ts';
import { FileButton } from './FileButton.tsx';
import { openWithAnswers, refusing, stopAsking } from './opening.ts';
import { WORDS } from './words.ts';

interface Vocabularies extends ChosenTokens, Partial<Record<Side, { name: string; words: string[] }>> {}

const optionsOf = <Value extends string>(values: readonly Value[], labels: Record<Value, string>) =>
  values.map((value) => ({ value, label: labels[value] }));

function Sizes({ sizes }: Pick<Findings, 'sizes'>): JSX.Element {
  const words = inLanguage(WORDS);
  const facts = [
    [words.width, sizes.width],
    [words.layers, `${sizes.encoderLayers} + ${sizes.decoderLayers}`],
    [words.feedForward, sizes.feedForward],
    [words.vocabularies, `${sizes.sourceVocabulary}, ${sizes.targetVocabulary}`],
    [words.maxLength, sizes.maxLength],
  ];
  return (
    <dl class="facts own-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function VocabularyQuestions(props: { value: Vocabularies; change(patch: Vocabularies): void }): JSX.Element {
  const words = inLanguage(WORDS);
  const { value, change } = props;
  const read = (side: Side, file: File): Promise<void> =>
    refusing(file, async () => {
      const list = await runQuery('own.wordList', file);
      const usual = usualSpecialTokens(list);
      const tokens = side === 'target' ? CHOSEN_ROLES.map((role) => [role, list[usual[role]] ?? value[role]]) : [];
      change({ [side]: { name: file.name, words: list }, ...Object.fromEntries(tokens) });
    });
  return (
    <section class="own-section">
      <h3>{words.vocabulary}</h3>
      <p class="hint">{words.vocabularyHint}</p>
      {(['source', 'target'] as const).map((side) => {
        const list = value[side];
        return (
          <fieldset key={side} class="control" aria-label={words.sides[side]}>
            <span class="control-label">{words.sides[side]}</span>
            {list ? (
              <>
                {words.tokenCount(list.name, list.words.length)}
                <Button
                  kind="quiet"
                  icon="close"
                  label={words.remove(list.name)}
                  onClick={() => change({ [side]: undefined })}
                />
              </>
            ) : (
              <FileButton name={side} onFile={(file) => read(side, file)}>
                {words.choose}
              </FileButton>
            )}
          </fieldset>
        );
      })}
      {CHOSEN_ROLES.map((role) => (
        <TextField
          key={role}
          label={words.special[role]}
          placeholder={role === 'start' ? String(USUAL_START) : words.none}
          value={value[role] ?? ''}
          onChange={(token) => change({ [role]: token })}
        />
      ))}
      {value.source && (
        <Segmented<Wrap>
          label={words.wrap}
          options={optionsOf(WRAPS, words.wraps)}
          value={value.wrap ?? 'none'}
          onChange={(wrap) => change({ wrap })}
        />
      )}
    </section>
  );
}

export function Questions({ file, findings }: { file: File; findings: Findings }): JSX.Element {
  const words = inLanguage(WORDS);
  const [wiring, setWiring] = useState({
    ...findings.wiring,
    heads: findings.heads ?? 0,
    noEmbeddingScale: false,
    ignoreLeftOver: false,
  });
  const [vocabularies, setVocabularies] = useState<Vocabularies>({});
  const wire = (patch: Partial<typeof wiring>): void => setWiring({ ...wiring, ...patch });
  const leftOver = findings.kind === 'pytorch' && findings.leftOver.length > 0;
  const answers = (): Answers => ({
    ...wiring,
    source: wordListWith('source', vocabularies.source?.words, vocabularies),
    target: wordListWith('target', vocabularies.target?.words, vocabularies),
  });
  return (
    <>
      <p>
        <b>{file.name}</b> {words.readAs(inLanguage(findings.layout))}
      </p>
      <Sizes sizes={findings.sizes} />
      <div class="own-columns own-questions">
        <section class="own-section">
          <h3>{words.cannotTell}</h3>
          <Segmented<number>
            label={words.heads}
            options={findings.headChoices}
            value={wiring.heads}
            onChange={(heads) => wire({ heads })}
          />
          <Segmented<(typeof NORM_ORDERS)[number]>
            label={words.normOrder}
            options={optionsOf(NORM_ORDERS, words.normOrders)}
            value={wiring.normOrder}
            onChange={(normOrder) => wire({ normOrder })}
          />
          <Segmented<(typeof NORM_FORMULAS)[number]>
            label={words.normFormula}
            options={optionsOf(NORM_FORMULAS, words.normFormulas)}
            value={wiring.normFormula}
            onChange={(normFormula) => wire({ normFormula })}
          />
          <Toggle
            label={words.embeddingScale}
            value={!wiring.noEmbeddingScale}
            onChange={(scaled) => wire({ noEmbeddingScale: !scaled })}
          />
          {leftOver && (
            <>
              <Callout tone="warn">{words.leftOver(inLanguage(listed(findings.leftOver, 40)))}</Callout>
              <Toggle
                label={words.ignoreLeftOver}
                value={wiring.ignoreLeftOver}
                onChange={(ignoreLeftOver) => wire({ ignoreLeftOver })}
              />
            </>
          )}
        </section>
        {findings.kind === 'pytorch' && (
          <VocabularyQuestions
            value={vocabularies}
            change={(patch) => setVocabularies((old) => ({ ...old, ...patch }))}
          />
        )}
      </div>
      <Toolbar class="own-actions">
        {!wiring.heads && <span class="hint">{words.headsNeeded}</span>}
        <Button onClick={stopAsking}>{words.back}</Button>
        <Button
          kind="primary"
          disabled={!wiring.heads || (leftOver && !wiring.ignoreLeftOver)}
          onClick={() => openWithAnswers(answers)}
        >
          {words.open}
        </Button>
      </Toolbar>
    </>
  );
}
