/** The arithmetic of one cell, with every number that has a source as a button that leads there. */
import type { VNode } from 'preact';
import { inLanguage } from '../../course/kit.ts';
import type { TraceStep } from '../../course/worker/inspector.ts';
import type { Operand } from '../../engine/types.ts';
import { formatCount, formatNumber, roleOf } from '../../figures/index.ts';
import { Maths } from './Maths.tsx';
import { type Line, OPS } from './ops.ts';
import { follow, shortName } from './trail.ts';
import { FACT_WORDS, WORDS } from './words.ts';

interface FigureProps {
  operand: Operand;
  caption?: string | undefined;
  signed?: boolean;
  digits?: number;
}

function Amount({ operand: { value, cell }, caption, signed, digits = 4 }: FigureProps): VNode {
  const number = formatNumber(value, digits);
  const text = signed && value < 0 ? `(${number})` : number;
  return (
    <span class="amount">
      {cell ? (
        <button
          type="button"
          data-role={roleOf(cell.tensor)}
          aria-label={inLanguage(WORDS).open(number, cell.tensor)}
          title={`${cell.tensor}[${cell.index.join(', ')}]`}
          onClick={() => follow(cell)}
        >
          {text}
        </button>
      ) : (
        <span>{text}</span>
      )}
      {caption && <small>{cell ? <code>{caption}</code> : caption}</small>}
    </span>
  );
}

export function linesOf({ op, facts, cell }: TraceStep): Line[] {
  const values = Object.fromEntries(Object.entries(facts).map(([name, { value }]) => [name, value]));
  return OPS[op]?.working(values, cell.tensor) ?? [];
}

/** `first` is the selected cell, whose value stands above. A later step names its own. */
export function Working({ step, first }: { step: TraceStep; first: boolean }): VNode {
  const word = (fact: string): string | undefined => FACT_WORDS[fact] && inLanguage(FACT_WORDS[fact]);
  const drawFact = (name: string, signed: boolean): VNode => {
    const operand = step.facts[name] as Operand;
    return (
      <Amount operand={operand} signed={signed} caption={operand.cell ? shortName(operand.cell.tensor) : word(name)} />
    );
  };
  // The heading of the terms already says all that "= sum" would.
  const lines = linesOf(step).filter(({ is }) => is.join() !== '{sum}');
  return (
    <>
      {lines.map(({ fact, is, because }) => (
        <div key={fact} class="working-line">
          {fact ? <span class="working-name">{word(fact)}</span> : !first && <Amount operand={step} />}
          <span>=</span>
          <Maths formula={is} drawFact={drawFact} />
          {because && <small>{inLanguage(because)}</small>}
        </div>
      ))}
    </>
  );
}

export const FEW_TERMS = 6;
const MORE_TERMS = 512;

interface TermsProps {
  step: TraceStep;
  open: boolean;
  onShow(count: number): void;
}

/** The largest terms of a cell's sum, each with a bar. */
export function Terms({ step, open, onShow }: TermsProps): VNode | null {
  const words = inLanguage(WORDS);
  const sum = OPS[step.op]?.terms;
  const total = sum && step.facts[sum.fact];
  if (!sum || !total) return null;
  const { terms, termCount } = step;
  const largest = Math.max(...terms.map(({ value }) => Math.abs(value) || 0)) || 1;
  const count = formatCount(termCount);
  return (
    <details class="terms" open={open}>
      <summary>
        <b>{formatNumber(total.value, 4)}</b> = {words.sumOf(count, inLanguage(sum.are))}
      </summary>
      <ol>
        {terms.map((term) => {
          const operands: Record<string, Operand | undefined> = { ...step.facts, left: term.left, right: term.right };
          return (
            <li key={term.place}>
              <small>#{term.place}</small>
              <span class="term-working">
                <Maths
                  formula={sum.each}
                  drawFact={(name, signed) => (
                    <Amount operand={operands[name] as Operand} digits={3} signed={signed && name !== 'right'} />
                  )}
                />
              </span>
              <span>
                <i
                  data-negative={term.value < 0 || undefined}
                  style={{ width: `${(100 * Math.abs(term.value)) / largest || 0}%` }}
                />
              </span>
              <span>{formatNumber(term.value)}</span>
            </li>
          );
        })}
      </ol>
      {termCount > FEW_TERMS && (
        <p>
          {terms.length < termCount && (
            <button type="button" class="inspector-link" onClick={() => onShow(terms.length + MORE_TERMS)}>
              {words.largestOf(formatCount(terms.length), count)} ·{' '}
              {terms.length + MORE_TERMS < termCount ? words.showMore : words.showAll}
            </button>
          )}
          {terms.length > FEW_TERMS && (
            <button type="button" class="inspector-link" onClick={() => onShow(FEW_TERMS)}>
              {words.showFewer}
            </button>
          )}
        </p>
      )}
    </details>
  );
}
