/** Draws the markup of markup.ts. */
import { computed, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { boardRevision } from './exchange.ts';
import { GLOSSARY, shownTerm, type TermId } from './glossary.ts';
import { fill, paragraphsOf, parse, type Span, type Values, valueNames } from './markup.ts';
import { useQuery } from './query.ts';
import { findStop, goTo } from './route.ts';
import { useValues } from './step-scope.tsx';
import './prose.css';

const hovered = signal<string | undefined>(undefined);
const pinned = signal<string | undefined>(undefined);

/** The tensor that the reader is pointing at in the prose. */
export const pointed = computed(() => hovered.value ?? pinned.value);

function Pointer({ tensor, role, children }: { tensor: string; role?: string; children: ComponentChildren }) {
  const known = useQuery('common.info', { name: tensor, boardRevision: boardRevision.value });
  useLayoutEffect(
    () => () => {
      for (const one of [hovered, pinned]) if (one.peek() === tensor) one.value = undefined;
    },
    [tensor],
  );
  const point = (name: string | undefined) => () => {
    hovered.value = name;
  };
  const toggle = (): void => {
    pinned.value = pinned.value === tensor ? undefined : tensor;
  };
  return (
    <button
      type="button"
      class="prose-pointer"
      data-role={role}
      data-points={tensor}
      data-unresolved={known ? undefined : tensor}
      aria-pressed={pinned.value === tensor}
      onPointerEnter={point(tensor)}
      onPointerLeave={point(undefined)}
      onClick={toggle}
    >
      {children}
    </button>
  );
}

function link({ role, term, tensor, step }: Record<string, string>, children: ComponentChildren, values: Values) {
  if (tensor) return <Pointer {...{ tensor: fill(tensor, values), role, children }} />;
  if (!term && !step) return <b data-role={role}>{children}</b>;
  const known = term ? term in GLOSSARY.en : findStop(step as string);
  const open = (event: MouseEvent): void => {
    if (term) shownTerm.value = { id: term as TermId, anchor: event.currentTarget as HTMLElement };
    else goTo(step as string);
  };
  return (
    <button
      type="button"
      class={term ? 'prose-term' : 'prose-step'}
      data-role={role}
      data-unresolved={known ? undefined : (term ?? step)}
      aria-haspopup={term ? 'dialog' : undefined}
      onClick={open}
    >
      {children}
    </button>
  );
}

function draw(spans: readonly Span[], values: Values): ComponentChildren[] {
  return spans.map((span, place) => {
    if (typeof span === 'string') return span;
    if (span.kind === 'link') return link(span.targets, draw(span.spans, values), values);
    if (span.kind !== 'value') {
      const Tag = span.kind;
      return <Tag key={place}>{draw(span.spans, values)}</Tag>;
    }
    const value = values[span.name];
    return (
      <bdi key={place} data-unresolved={value === undefined ? span.name : undefined}>
        {value ?? '…'}
      </bdi>
    );
  });
}

interface ProseProps {
  text: string;
  /** On top of the step's live values. */
  values?: Values;
}

/** One line of markup, with no paragraph around it. */
export function Inline({ text, values }: ProseProps): JSX.Element {
  return <>{draw(parse(text), { ...useValues(), ...values })}</>;
}

export function Prose({ text, values }: ProseProps): JSX.Element {
  const all = { ...useValues(), ...values };
  const shown = paragraphsOf(text).filter((paragraph) => valueNames(paragraph).every((name) => all[name] !== null));
  return (
    <div class="prose">
      {shown.map((paragraph) => (
        <p key={paragraph}>{draw(parse(paragraph), all)}</p>
      ))}
    </div>
  );
}
