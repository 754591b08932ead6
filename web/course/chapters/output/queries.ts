import { statistics, topK } from '../../../engine/analysis/index.ts';
import { type Candidate, type Decoding, type Generation, NORM_FORMULAS } from '../../../engine/types.ts';
import { labelsIn, rowOf, streamOf, textOf } from '../../layers/stream.ts';
import type { Progress } from '../../worker/protocol.ts';
import type { Scene } from '../../worker/scene.ts';

const labelled = (scene: Scene, candidate: Candidate) => ({
  ...candidate,
  label: scene.token('target', candidate.token).label,
});
const pathOf = ({ candidates }: Generation): Candidate[] => candidates.filter(({ onPath }) => onPath);
const sumOf = (scene: Scene, values: number[]): number => statistics(scene.core, values).sum;

const LEADERS = 4;

/** From one position's last vector to its probabilities, with the softmax written out for the likeliest tokens. */
export function logits(scene: Scene, asked: { position: number }) {
  const reads = labelsIn(scene, 'decoder');
  const position = Math.min(asked.position, reads.length - 1);
  const logits = scene.read('output.logits', [position]);
  let total = 0;
  const leaders = topK(scene.core, logits.values, LEADERS).map(({ index, value: logit }) => {
    const cell = { tensor: 'output.probabilities', index: [scene.view.sentence, position, index] };
    const { facts, value } = scene.run.explain(cell);
    total = facts.total?.value as number;
    const { label } = scene.token('target', index);
    return { id: index, label, cell, logit, exponential: facts.exponential?.value as number, probability: value };
  });
  const isLeader = (id: number): boolean => leaders.some((leader) => leader.id === id);
  const others = scene.read('output.probabilities', [position]).values.filter((_, id) => !isLeader(id));
  return {
    reads: reads[position] as string,
    vector: scene.read('decoder.norm', [position]),
    logits,
    leaders,
    total,
    rest: { count: others.length, probability: statistics(scene.core, others).sum },
  };
}

/** The likeliest tokens at each step of the output, whichever strategy wrote it, and then the one taken if not among them. */
function likeliest(scene: Scene, count: number): Candidate[][] {
  const { tokens } = scene.generation;
  const replay = scene.generate({ strategy: 'greedy', forced: tokens, maxTokens: tokens.length, candidates: count });
  return tokens.map((_, step) => replay.candidates.filter((candidate) => candidate.step === step));
}

/** `count` candidates for each step, among them the token taken. */
export function choices(scene: Scene, { count }: { count: number }) {
  const { tokens } = scene.generation;
  const steps = likeliest(scene, count).map((all) =>
    (all.length > count ? all.toSpliced(count - 1, 1) : all).map((candidate) => labelled(scene, candidate)),
  );
  return {
    tokens,
    labels: scene.view.output.map(({ label }) => label),
    start: scene.token('target', scene.opened.start).label,
    steps,
    forced: scene.view.inputs.forced.length,
    text: textOf(scene, scene.generation),
    unforced: textOf(scene, scene.view.inputs.forced.length > 0 ? scene.generate({ forced: [] }) : scene.generation),
  };
}

type Sampling = Pick<Decoding, 'temperature' | 'topK' | 'topP'>;
const PLAIN_SAMPLING = { strategy: 'sample', temperature: 1, topK: 0, topP: 1 } as const;
const [LISTED, MOST_CANDIDATES, DRAWS] = [6, 64, 3];

/** Every token's chance at one step of the output. Step -1 is the one with the strongest runner-up. */
export function chances(scene: Scene, { step: asked, ...sampling }: Sampling & { step: number }) {
  const { tokens } = scene.generation;
  const runnersUp = asked < 0 ? likeliest(scene, 2).map(([, second]) => second?.probability ?? 0) : [];
  const step = topK(scene.core, runnersUp, 1)[0]?.index ?? Math.min(asked, tokens.length - 1);
  const forced = tokens.slice(0, step + 1);
  const ranked = scene
    .generate({
      ...PLAIN_SAMPLING,
      ...sampling,
      forced,
      maxTokens: forced.length,
      candidates: MOST_CANDIDATES,
    })
    .candidates.filter((candidate) => candidate.step === step)
    .slice(0, MOST_CANDIDATES);
  const listed = ranked.slice(0, LISTED);
  const { targetVocabulary } = scene.view.config;
  // Once a candidate has no chance, neither has any token that ranks below it.
  const complete = ranked.length === targetVocabulary || ranked.at(-1)?.chance === 0;
  const remainder = (share: 'chance' | 'probability'): number =>
    Math.max(
      0,
      1 -
        sumOf(
          scene,
          listed.map((one) => one[share]),
        ),
    );
  return {
    step,
    labels: scene.view.output.map(({ label }) => label),
    listed: listed.map((candidate) => labelled(scene, candidate)),
    rest: {
      count: targetVocabulary - listed.length,
      probability: remainder('probability'),
      chance: complete
        ? sumOf(
            scene,
            ranked.slice(LISTED).map(({ chance }) => chance),
          )
        : remainder('chance'),
    },
    inPlay: complete ? ranked.filter(({ chance }) => chance > 0).length : undefined,
  };
}

/** A few whole outputs, drawn by chance. It is a job, so that the chances need not wait for them. */
export function* draws(
  scene: Scene,
  { round, ...sampling }: Sampling & { round: number },
): Generator<Progress, string[]> {
  const texts: string[] = [];
  while (texts.length < DRAWS) {
    yield { done: texts.length, total: DRAWS };
    const samplingSeed = round * DRAWS + texts.length;
    texts.push(textOf(scene, scene.generate({ ...PLAIN_SAMPLING, ...sampling, samplingSeed })));
  }
  return texts;
}

/** A beam search's tree with the best few paths that it `dropped` at each step, and how its result compares with the greedy one. */
export function beam(scene: Scene, { beams, dropped }: { beams: number; dropped: number }) {
  const search = scene.generate({ strategy: 'beam', beams, candidates: beams + dropped });
  const greedy = scene.generate({ strategy: 'greedy' });
  const [found, plain] = [search, greedy].map((generation) => ({
    text: textOf(scene, generation),
    score: pathOf(generation).at(-1)?.score as number,
  })) as [{ text: string; score: number }, { text: string; score: number }];
  const differing = found.score > plain.score ? 'likelier' : 'other';
  return {
    start: scene.token('target', scene.opened.start).label,
    nodes: search.candidates.map((candidate) => labelled(scene, candidate)),
    found,
    greedy: plain,
    answer: `${search.tokens}` === `${greedy.tokens}` ? 'same' : differing,
  } as const;
}

/** The model's own last norm and output layer, applied to the stream after each layer, or after each sublayer. */
export function lens(scene: Scene, { fine }: { fine: boolean }) {
  const stages = streamOf(scene, 'decoder').filter(({ kind }) => fine || kind === 'start' || kind === 'feed_forward');
  const reads = labelsIn(scene, 'decoder');
  const weights = ['decoder.norm.gain', 'decoder.norm.bias', 'output.logits.weight', 'output.logits.bias'].map((name) =>
    scene.read(name),
  );
  const { width, targetVocabulary } = scene.view.config;
  const option = NORM_FORMULAS.indexOf(scene.view.switches.normFormula);
  const capacity = 2 * (width + targetVocabulary) * (reads.length + 1) + width * targetVocabulary;
  const guesses = stages.map(({ tensor }) =>
    scene.withBoard((board) => {
      for (const { tensor, values } of weights) board.write(tensor.name, tensor, values);
      board.write('stream', { shape: [reads.length, width], axes: ['target', 'width'] }, scene.read(tensor).values);
      board.apply('normed', 'norm', ['stream', 'decoder.norm.gain', 'decoder.norm.bias'], { option });
      board.apply('logits', 'linear', ['normed', 'output.logits.weight', 'output.logits.bias']);
      const probabilities = board.apply('probabilities', 'softmax', ['logits']).read('probabilities');
      return reads.map((_, place) => {
        const [{ index, value } = { index: 0, value: 0 }] = topK(scene.core, rowOf(probabilities, place), 1);
        return { token: index, label: scene.token('target', index).label, probability: value };
      });
    }, capacity),
  );
  return { fine, stages, reads, guesses };
}

/** What a temperature of 2 does to the favourite at the step with the strongest runner-up. */
export function warmer(scene: Scene) {
  const { listed, rest } = chances(scene, { step: -1, temperature: 2 });
  const [favourite] = listed as [(typeof listed)[number]];
  const stays = favourite.chance < favourite.probability ? 'shrinks' : 'grows';
  return {
    listed,
    rest,
    favourite,
    answer: listed.some(({ chance }) => chance > favourite.chance) ? 'overtaken' : stays,
  } as const;
}
