/** How components get numbers out of the engine. The queries themselves are listed in chapters/queries.ts. */
import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Problem } from '../engine/problem.ts';
import type { Selection, Slice } from '../engine/types.ts';
import type { QUERIES } from './chapters/queries.ts';
import { ask, reportBug, type Subscription, sceneView, subscribe, withEngine } from './exchange.ts';
import { notify } from './notices.ts';
import { keyOf } from './state.ts';
import { type Answer, failureOf, type JobAnswer, type Progress, type Question } from './worker/protocol.ts';

type Groups = typeof QUERIES;
export type QueryName = { [Group in keyof Groups]: `${Group}.${keyof Groups[Group] & string}` }[keyof Groups];
type QueryOf<Name> = Name extends `${infer Group extends keyof Groups}.${infer Member}`
  ? Groups[Group][Member & keyof Groups[Group]]
  : never;
type ArgsOf<Name> = QueryOf<Name> extends (scene: never, args: infer Args) => unknown ? Args : never;
export type DataOf<Name extends QueryName> = QueryOf<Name> extends (...all: never[]) => infer Data ? Data : never;
type JobData<Name extends QueryName> = DataOf<Name> extends Generator<unknown, infer Data> ? Data : never;

/**
 * The query's answer for the current scene: undefined at first, and the last good one while a newer one is on its way.
 * `args` is plain data, compared by value. `null` asks nothing.
 */
export function useQuery<Name extends QueryName>(name: Name, args: ArgsOf<Name> | null): DataOf<Name> | undefined {
  const subscription = useMemo((): Subscription => ({ stale: false, result: signal(undefined) }), []);
  const key = keyOf(args);
  useLayoutEffect(() => subscribe(subscription), [subscription]);
  useLayoutEffect(() => ask(subscription, args === null ? undefined : { name, args }), [subscription, name, key]);
  const result = subscription.result.value;
  return args !== null && result?.name === name ? (result.data as DataOf<Name>) : undefined;
}

/** Part of a tensor, for the sentence being shown: `useTensor('encoder.0.self_attention.weights', [head])`. */
export function useTensor(name: string | null, selection: Selection = []): Slice | undefined {
  return useQuery('common.tensor', name === null ? null : { name, selection });
}

/** Asks once, as a button does. Throws the query's `Problem`. */
export async function runQuery<Name extends QueryName>(name: Name, args: ArgsOf<Name>): Promise<DataOf<Name>> {
  const answer = await withEngine<Answer>((engine) => engine.ask({ name, args }));
  if ('data' in answer) return answer.data as DataOf<Name>;
  reportBug(answer);
  throw new Problem(answer.problem.code, answer.problem.words);
}

export interface Job<Data> {
  /** The result, or while the job runs its latest `partial`, or else the last result. */
  data: Data | undefined;
  status: 'idle' | 'running' | 'done' | 'cancelled';
  /** From 0 to 1. */
  progress: number;
}

let jobCount = 0;

/** Like `useQuery`, for a query that is a generator of `Progress`. A new scene or `args` restarts it; `null` cancels. */
export function useJob<Name extends QueryName>(name: Name, args: ArgsOf<Name> | null): Job<JobData<Name>> {
  const [report, setReport] = useState<Job<JobData<Name>>>({ data: undefined, status: 'idle', progress: 0 });
  const view = sceneView.value;
  const key = keyOf(args);

  useLayoutEffect(() => {
    const show = (news: Partial<typeof report>): void => setReport((old) => ({ ...old, ...news }));
    if (args === null) return show({ data: undefined, status: 'idle', progress: 0 });
    let wanted = true;
    show({ status: 'running', progress: 0 });
    const onProgress = ({ done, total, partial }: Progress<unknown>): void =>
      show({ progress: done / total, ...(partial === undefined ? {} : { data: partial as JobData<Name> }) });
    runJob({ name, args }, () => wanted, onProgress).then((answer) => {
      if (!wanted) return;
      if ('data' in answer) return show({ data: answer.data as JobData<Name>, status: 'done', progress: 1 });
      show({ status: 'cancelled' });
      if (!('problem' in answer)) return;
      reportBug(answer);
      notify(answer.problem.words, 'bad');
    });
    return () => {
      wanted = false;
    };
  }, [name, key, view]);

  return report;
}

function runJob(
  question: Question,
  wanted: () => boolean,
  onProgress: (progress: Progress<unknown>) => void,
): Promise<JobAnswer> {
  const id = jobCount++;
  return withEngine(async (engine) => {
    let answer = await engine.advance(id, question);
    while ('progress' in answer && wanted()) {
      onProgress(answer.progress);
      answer = await engine.advance(id);
    }
    await engine.stop(id);
    return answer;
  }).catch(failureOf);
}
