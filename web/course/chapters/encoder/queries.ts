import { cosineSimilarity, topK } from '../../../engine/analysis/index.ts';
import { Problem } from '../../../engine/problem.ts';
import { anotherId, changeIn, cosine, labelsIn, rowOf, type Stage, streamOf } from '../../layers/stream.ts';
import type { Scene } from '../../worker/scene.ts';
import { idsOf, splitSentences } from '../../worker/sentences.ts';
import { meanAttention } from '../overview/measure.ts';

const FINAL: Stage = { tensor: 'encoder.norm', stack: 'encoder', kind: 'final', layer: 0 };
const EMBEDDING: Stage = { tensor: 'encoder.embedding.rows', stack: 'encoder', kind: 'embedding', layer: 0 };

/** One token's vector after every sublayer, how like its first self it is, and whom each attention drew on most. */
export function journey(scene: Scene, asked: { token: number }) {
  const labels = labelsIn(scene, 'encoder');
  const token = Math.min(asked.token, labels.length - 1);
  const start = scene.read('encoder.0.self_attention.input', [token]).values;
  const stages = [...streamOf(scene, 'encoder'), FINAL].map((stage) => {
    const vector = scene.read(stage.tensor, [token]);
    const weights = stage.kind === 'self_attention' && meanAttention(scene, [`encoder.${stage.layer}.self_attention`]);
    const [heard] = weights ? topK(scene.core, rowOf(weights, token), 1) : [];
    return {
      ...stage,
      vector,
      likeness: cosine(scene, start, vector.values),
      heard: heard && { label: labels[heard.index] as string, weight: heard.value },
    };
  });
  return { label: labels[token] as string, stages };
}

const idsOfText = ({ opened, view }: Scene, text: string): number[] =>
  idsOf(opened, 'source', splitSentences(text, view.readsIds)[0] as string, view.inputs.ids);

/** Other surroundings for a token: an example that has it, or else the same sentence in another order. */
function otherSurroundings(scene: Scene, own: number[], id: number): number[] {
  const examples = scene.view.inputs.ids ? [] : scene.view.examples.map((text) => idsOfText(scene, text));
  const ending = own.at(-1) === scene.opened.source.end ? own.slice(-1) : [];
  const reversed = [...own.slice(0, own.length - ending.length).reverse(), ...ending];
  return examples.find((ids) => ids.includes(id) && `${ids}` !== `${own}`) ?? reversed;
}

interface Pair {
  /** The reader's sentence where blank. */
  first: string;
  /** One that shares the followed token where blank. */
  second: string;
  /** The place to follow in the first sentence, if the second has that token too. */
  token: number;
}

function followInBoth(scene: Scene, pair: Pair) {
  const first = pair.first ? idsOfText(scene, pair.first) : scene.sourceIds;
  const wanted = first[Math.min(pair.token, first.length - 1)] as number;
  const second = pair.second.trim() ? idsOfText(scene, pair.second) : otherSurroundings(scene, first, wanted);
  const shared = scene.tokens('source', first).filter(({ id, special }) => !special && second.includes(id));
  const [longest] = shared.sort((a, b) => b.label.length - a.label.length);
  const id = second.includes(wanted) ? wanted : longest?.id;
  const sentences = [first, second].map((ids) => ({
    labels: scene.tokens('source', ids).map(({ label }) => label),
    place: ids[pair.token] === id ? pair.token : ids.indexOf(id ?? -1),
    ids,
  }));
  if (id === undefined) return { sentences, drift: [] };
  const stages = [EMBEDDING, ...streamOf(scene, 'encoder')];
  const [a = [], b = []] = sentences.map(({ ids, place }) =>
    scene.withRun({ source: [ids], target: [[scene.opened.start]], padSourceTo: 0 }, (run) =>
      stages.map(({ tensor }) => run.read(tensor, [0, place]).values),
    ),
  );
  const drift = stages.map((stage, at) => ({
    ...stage,
    likeness: cosine(scene, a[at] as Float32Array, b[at] as Float32Array),
  }));
  return { sentences, drift };
}

/** How alike one token's vectors in two sentences are, stage by stage. There is no drift without a shared token. */
export function context(scene: Scene, pair: Pair) {
  try {
    return { ...followInBoth(scene, pair), refusal: undefined };
  } catch (error) {
    // The second sentence is being typed, so a refusal belongs beside its field.
    if (error instanceof Problem) return { sentences: [], drift: [], refusal: error.words };
    throw error;
  }
}

/** Replaces the last word, and measures how far every token's vector moves at every stage. */
export function ripple(scene: Scene) {
  const { sourceIds, view } = scene;
  const place = Math.max(
    0,
    view.source.findLastIndex(({ special, label }) => !special && /[\p{L}\p{N}]/u.test(label)),
  );
  const ordinary = view.source.filter(({ special }) => !special).map(({ id }) => id);
  const id = anotherId(sourceIds[place] as number, ordinary.slice(1), view.config.sourceVocabulary);
  const source = scene.input.source.with(view.sentence, sourceIds.with(place, id));
  const stages = streamOf(scene, 'encoder');
  const changes = scene.withRun({ source }, (run) => stages.map(({ tensor }) => changeIn(scene, run, tensor)));
  const labels = labelsIn(scene, 'encoder');
  const watched = place === 0 ? labels.length - 1 : 0;
  const firstMoved = stages[changes.findIndex(({ moved }) => moved[watched])];
  const late = firstMoved ? 'later' : 'never';
  return {
    labels,
    stages,
    place,
    watched,
    replacement: scene.token('source', id).label,
    distances: changes.map(({ distances }) => distances),
    answer: firstMoved?.kind === 'self_attention' && firstMoved.layer === 0 ? 'attention' : late,
  } as const;
}

/** Which token's first vector each token's last vector is most like. */
export function identity(scene: Scene) {
  const labels = labelsIn(scene, 'encoder');
  const cosines = cosineSimilarity(
    scene.core,
    scene.read('encoder.norm'),
    scene.read('encoder.0.self_attention.input'),
  );
  const nearest = labels.map((_, token) => topK(scene.core, rowOf(cosines, token), 1)[0]?.index ?? 0);
  const kept = nearest.filter((place, token) => place === token).length;
  const some = 2 * kept > labels.length ? 'most' : 'few';
  return { labels, cosines, nearest, kept, answer: kept === labels.length ? 'all' : some } as const;
}
