/** A whole tensor's step, in symbols and in PyTorch, with the shapes of this run. */
import type { VNode } from 'preact';
import { inLanguage, view } from '../../course/kit.ts';
import { pytorchLines } from '../../course/pytorch-lines.ts';
import type { Shapes } from '../../course/worker/inspector.ts';
import { DEFAULT_SWITCHES, type Switches } from '../../engine/types.ts';
import { formatShape, roleOf } from '../../figures/index.ts';
import { Maths } from './Maths.tsx';
import { type Formula, OPS } from './ops.ts';
import { shortName } from './trail.ts';
import { WORDS } from './words.ts';

const ATTENTION: Formula = ['softmax(', ['Q K^{T}', '√d_{k}'], ') V'];
const PART_OF_ATTENTION = /attention\.(scores|scaled|masked|weights|context)$/;

/** The switches that neither the formula nor the PyTorch lines follow, and the tensors that each one changes. */
const UNWRITTEN: readonly [keyof Switches, RegExp][] = [
  ['noEmbeddingScale', /embedding\.scaled$/],
  ['noPositions', /position\.sum$/],
  ['noHeadTranspose', /attention\.(._heads|merged)$/],
  ['noAttentionScale', /attention\.scaled$/],
  ['maskInverted', /^decoder\..*self_attention\.mask$/],
  ['noPaddingMask', /attention\.mask$/],
  ['maskFill', /attention\.masked$/],
  ['noResiduals', /(attention|feed_forward)\.sum$/],
];

function SwitchNote({ shapes: { inModel, tensor } }: { shapes: Shapes }): VNode | null {
  const { switches } = view();
  const switched = UNWRITTEN.some(
    ([name, made]) => switches[name] !== DEFAULT_SWITCHES[name] && made.test(tensor.name),
  );
  return inModel && switched ? <p class="inspector-note">{inLanguage(WORDS).switched}</p> : null;
}

function ShapeList({ shapes }: { shapes: Shapes }): VNode {
  const { tensor, inputs } = shapes;
  return (
    <table class="inspector-shapes">
      <caption>{inLanguage(WORDS).shapes}</caption>
      <tbody>
        {[...inputs, tensor].map((each, at) => (
          <tr key={at}>
            <th scope="row" data-role={roleOf(each.name)} title={each.name}>
              {each === tensor && inputs.length > 0 && '→ '}
              {shortName(each.name)}
            </th>
            <td>
              {formatShape(each.shape)}
              <small>{each.axes.join(', ')}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Display({ formula }: { formula: Formula }): VNode {
  return (
    <div class="inspector-formula">
      <Maths formula={formula} />
    </div>
  );
}

export function InSymbols({ shapes }: { shapes: Shapes }): VNode {
  const words = inLanguage(WORDS);
  const { name, op, kind } = shapes.tensor;
  const entry = OPS[op];
  const formula = entry?.formula(name) ?? [];
  return (
    <>
      {formula.length > 0 && <Display formula={formula} />}
      <SwitchNote shapes={shapes} />
      <p>{kind === 'parameter' ? words.parameter : entry && inLanguage(entry.about)}</p>
      {PART_OF_ATTENTION.test(name) && (
        <>
          <p class="inspector-note">{words.whole}</p>
          <Display formula={ATTENTION} />
        </>
      )}
      <ShapeList shapes={shapes} />
    </>
  );
}

export function InPyTorch({ shapes }: { shapes: Shapes }): VNode {
  const words = inLanguage(WORDS);
  const { name, op } = shapes.tensor;
  const found = shapes.inModel ? pytorchLines(name, view().switches) : undefined;
  const lines = found?.lines ?? (OPS[op]?.pytorch ?? '').split('\n').map((text) => ({ text, active: true }));
  const indentOf = (text: string): number => text.search(/\S/);
  const margin = Math.min(...lines.map(({ text }) => indentOf(text)).filter((indent) => indent >= 0));
  return (
    <>
      <pre class="inspector-code">
        {lines.map(({ text, active }, at) => {
          const [code, comment] = text.trim().split(/(?=# )/);
          // A long line wraps, and goes on further in than it started.
          const indent = { paddingLeft: `${Math.max(0, indentOf(text) - margin) / 2 + 3}ch` };
          return (
            <code key={at} data-active={active || undefined} style={indent}>
              {code}
              <small>{comment}</small>
            </code>
          );
        })}
      </pre>
      <SwitchNote shapes={shapes} />
      {found && <p class="inspector-note">{words.line(found.first)}</p>}
      <ShapeList shapes={shapes} />
    </>
  );
}
