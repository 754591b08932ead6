/**
 * Keeps the page in step with the engine's worker. Everything that is out of date goes out in one request, and the
 * reply is applied at once, so figures never mix two scenes. While a request is out, newer wishes replace older ones.
 */
import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ProblemReport } from '../engine/problem.ts';
import type { Connection, Engine } from './connection.ts';
import { DEFAULT_INPUTS, keyOf, type SceneInputs } from './state.ts';
import { restore, sceneInputs } from './store.ts';
import { type Answer, type Failure, failureOf, type Question } from './worker/protocol.ts';
import type { SceneView } from './worker/scene.ts';

/** After this long, the reader is offered a way out. */
const SLOW_MS = 1500;

/** A question that stays open, and is answered again for every new scene. */
export interface Subscription {
  question?: Question;
  stale: boolean;
  failure?: Failure;
  /** The last good answer, and the query that gave it. */
  readonly result: Signal<{ name: string; data: unknown } | undefined>;
}

const subscriptions = new Set<Subscription>();
const currentView = signal<SceneView | undefined>(undefined);
const revision = signal(0);
const working = signal(true);
const overdue = signal(false);
const trouble = signal<ProblemReport | undefined>(undefined);

/** Undefined only until the first scene, before which no step is drawn. */
export const sceneView: ReadonlySignal<SceneView | undefined> = currentView;
/** Put it among a query's arguments to be asked again whenever a board has been rewritten. */
export const boardRevision: ReadonlySignal<number> = revision;
/** The engine has work in hand for the page. */
export const busy: ReadonlySignal<boolean> = working;
/** One request has been out for so long that `cancel` is worth offering. */
export const slow: ReadonlySignal<boolean> = overdue;
/** Why a figure still shows its last picture. */
export const queryProblem: ReadonlySignal<ProblemReport | undefined> = trouble;
/** Inputs that the engine turned down. The state has gone back to the last ones that it took. */
export const refusal = signal<{ problem: ProblemReport; inputs: SceneInputs } | undefined>(undefined);

let connection: Connection;
let exchanging = false;
let scheduled = false;
let otherWork = 0;
/** The inputs that the last refusal fell back on. Taking them is no news, so the refusal stays up. */
let fallback: string | undefined;

export function connect(given: Connection): void {
  connection = given;
  sceneInputs.subscribe(schedule);
}

/** Gives up the request that is out, and goes back to the last scene. */
export function cancel(): void {
  const view = currentView.peek();
  connection.restart(async (engine) => view && engine.answer({ inputs: view.inputs, questions: [] }));
  // The boards that these queries wrote went with the old worker.
  for (const subscription of subscriptions) subscription.stale = true;
  if (view) restore(view.inputs);
}

/** Runs `work` with the engine. The page counts as busy meanwhile. */
export const withEngine = <Result>(work: (engine: Engine) => Promise<Result>): Promise<Result> =>
  whileBusy(() => connection.use(work));

export async function whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
  otherWork++;
  schedule();
  try {
    return await work();
  } finally {
    otherWork--;
    schedule();
  }
}

export function subscribe(subscription: Subscription): () => void {
  subscriptions.add(subscription);
  return () => {
    subscriptions.delete(subscription);
    schedule();
  };
}

export function ask(subscription: Subscription, question: Question | undefined): void {
  Object.assign(subscription, { question, stale: question !== undefined, failure: undefined });
  schedule();
}

export function reportBug(failure: Failure): void {
  if (failure.bug) console.error(failure.bug);
  failure.bug = undefined;
}

/**
 * Waits for the components to render first, so that their new questions go out with the new inputs. They render in a
 * microtask that may be queued just after this one. A timer would hold the request back until a frame was painted.
 */
function schedule(): void {
  working.value = true;
  if (!scheduled) queueMicrotask(() => queueMicrotask(exchange));
  scheduled = true;
}

async function exchange(): Promise<void> {
  scheduled = false;
  if (exchanging) return;
  const inputs = sceneInputs.peek();
  const view = currentView.peek();
  const hopeless = !view && refusal.peek() && keyOf(refusal.peek()?.inputs) === keyOf(inputs);
  const newScene = !hopeless && keyOf(inputs) !== keyOf(view?.inputs);
  const asked = [...subscriptions].filter(({ question, stale }) => question && (stale || newScene));
  if (!newScene && asked.length === 0) return settle();

  const questions = asked.map(({ question }) => question as Question);
  exchanging = true;
  const timer = setTimeout(() => {
    overdue.value = true;
  }, SLOW_MS);
  const reply = await connection
    .use((engine) => engine.answer({ inputs, questions }))
    .catch((error: unknown) => ({
      refusal: failureOf(error),
      answers: [],
      view: undefined,
      boardRevision: revision.peek(),
    }));
  clearTimeout(timer);
  exchanging = false;
  batch(() => {
    overdue.value = false;
    revision.value = reply.boardRevision;
    if (reply.refusal) {
      refuse(reply.refusal, inputs);
      if (newScene) return;
    }
    if (reply.view) {
      currentView.value = reply.view;
      if (keyOf(inputs) !== fallback) refusal.value = undefined;
      fallback = undefined;
    }
    asked.forEach((subscription, place) => {
      receive(subscription, questions[place] as Question, reply.answers[place] ?? (reply.refusal as Failure));
    });
  });
  schedule();
}

function receive(subscription: Subscription, question: Question, answer: Answer): void {
  const latest = subscription.question === question;
  if (latest) subscription.stale = false;
  if ('data' in answer) {
    // An answer to slightly older arguments is still worth drawing: it is what moves a figure during a drag.
    if (subscription.question?.name === question.name) subscription.result.value = { name: question.name, ...answer };
    subscription.failure = undefined;
  } else if (latest) subscription.failure = answer;
}

function refuse(failure: Failure, inputs: SceneInputs): void {
  reportBug(failure);
  if (inputs !== sceneInputs.peek()) return;
  const view = currentView.peek();
  const last = view?.inputs ?? DEFAULT_INPUTS;
  refusal.value = { problem: failure.problem, inputs };
  fallback = view ? undefined : keyOf(last);
  restore(last);
}

/** A question often fails once when the scene changes under it, so only failures that remain are reported. */
function settle(): void {
  const failures = [...subscriptions].flatMap(({ failure }) => failure ?? []);
  failures.forEach(reportBug);
  batch(() => {
    trouble.value = failures[0]?.problem;
    working.value = otherWork > 0;
  });
}
