import type { ComponentChildren, VNode } from 'preact';
import type { Role } from '../../figures/index.ts';
import type { Formula } from './ops.ts';

const LETTER_ROLES: Readonly<Record<string, Role>> = { Q: 'query', K: 'key', V: 'value', A: 'attention' };

/** A script, a fact, a word, or anything else up to the next of those. */
const PIECE = /([_^]?)\{([^}]*)\}|([A-Za-z]+)|[^_^{A-Za-z]+/g;

/** Draws a fact. `signed` says that an operator stands just before it, so a negative number needs brackets. */
type DrawFact = (name: string, signed: boolean) => ComponentChildren;

function pieces(text: string, drawFact?: DrawFact): ComponentChildren[] {
  return [...text.matchAll(PIECE)].map(({ 0: all, 1: script, 2: inside, 3: word, index }) => {
    if (script === '_') return <sub key={index}>{inside}</sub>;
    if (script === '^') return <sup key={index}>{inside}</sup>;
    if (inside !== undefined) return drawFact?.(inside, /[+−×÷] $/.test(text.slice(0, index)));
    if (word?.length !== 1) return all;
    return (
      <var key={index} data-role={LETTER_ROLES[word]}>
        {word}
      </var>
    );
  });
}

/** A formula of ops.ts, in symbols or with numbers. */
export function Maths({ formula, drawFact }: { formula: Formula; drawFact?: DrawFact }): VNode {
  return (
    <>
      {formula.map((part, at) =>
        typeof part === 'string' ? (
          <span key={at}>{pieces(part, drawFact)}</span>
        ) : (
          <span key={at} class="maths-fraction">
            <span>{pieces(part[0], drawFact)}</span>
            <span class="spoken">÷</span>
            <span>{pieces(part[1], drawFact)}</span>
          </span>
        ),
      )}
    </>
  );
}
