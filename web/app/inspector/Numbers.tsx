import { Fragment, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { axisLabels, goTo, inLanguage, state } from '../../course/kit.ts';
import type { Trace, TraceStep } from '../../course/worker/inspector.ts';
import type { Axis } from '../../engine/types.ts';
import {
  AXIS_WORDS,
  FigureContext,
  formatNumber,
  Heatmap,
  labelText,
  rem,
  roleOf,
  useHost,
} from '../../figures/index.ts';
import { CELL_ACTIONS } from './actions.ts';
import { showingSelected } from './lit.ts';
import { OPS } from './ops.ts';
import { returnTo, shortName, trail } from './trail.ts';
import { linesOf, Terms, Working } from './Working.tsx';
import { WORDS } from './words.ts';

/** Where the cell lies, in words: "head 2 · voiture → car". */
function Whereabouts({ trace }: { trace: Trace }): VNode {
  const { tensor, tokens, steps } = trace;
  const { index } = steps[0].cell;
  const isAttention = /^(source|target),(source|target)$/.test(tensor.axes.slice(-2).join());
  const firstNamed = tensor.axes[0] === 'batch' && tensor.shape[0] === 1 ? 1 : 0;
  const places = index.map((place, axis) => {
    const kind = tensor.axes[axis] as Axis;
    if (axis < firstNamed) return null;
    const token = tokens[axis] ?? labelText(axisLabels(tensor, axis)?.[place]);
    const fromEnd = index.length - axis;
    const role = isAttention && fromEnd <= 2 ? (fromEnd === 2 ? 'query' : 'key') : undefined;
    return (
      <span key={axis} data-role={role}>
        {role === 'key' ? '→ ' : axis > firstNamed && '· '}
        {token ? <b>{token}</b> : `${inLanguage(AXIS_WORDS[kind].one)} ${place}`}
      </span>
    );
  });
  return <span class="inspector-place">{places}</span>;
}

function Trail(): VNode | null {
  const cells = trail.value;
  if (cells.length < 2) return null;
  return (
    <nav class="inspector-trail" aria-label={inLanguage(WORDS).trail}>
      {cells.slice(0, -1).map(({ tensor }, place) => (
        <button key={place} type="button" title={tensor} onClick={() => returnTo(place)}>
          ‹ {shortName(tensor)}
        </button>
      ))}
    </nav>
  );
}

/** The cell among its neighbours, unless a figure on the stage shows it already. */
function Surroundings({ trace: { around } }: { trace: Trace }): VNode | null {
  const host = useHost();
  const uncounted = useMemo(() => ({ ...host, showingSelected: undefined }), [host]);
  if (showingSelected.value > 0) return null;
  const rows = around.shape.length > 1 ? (around.shape[0] as number) : 1;
  return (
    <FigureContext.Provider value={uncounted}>
      <Heatmap data={around} height={(7.5 + rows * 1.1) * rem()} />
    </FigureContext.Provider>
  );
}

function endOfTrail({ tensor, steps }: Trace): string | undefined {
  const words = inLanguage(WORDS);
  if (steps[0].op !== 'given') return undefined;
  if (tensor.kind === 'parameter') return words.parameter;
  return /coder\.ids$/.test(tensor.name) ? words.tokenId : OPS.given && inLanguage(OPS.given.about);
}

/** Past the selected cell, a step that only hands a number on is left out. */
const handsOn = (step: TraceStep): boolean => linesOf(step)[0]?.is.join() === '{input}' && !step.overridden;

export function Numbers({ trace, onShowTerms }: { trace: Trace; onShowTerms(count: number): void }): VNode {
  const words = inLanguage(WORDS);
  const { tensor, steps, inModel } = trace;
  const [{ cell, value, overridden }] = steps;
  const lastSum = steps.findLast(({ termCount }) => termCount > 0);
  return (
    <>
      <Trail />
      <div class="inspector-value">
        <output data-role={roleOf(tensor.name)}>{formatNumber(value, 4)}</output>
        <Whereabouts trace={trace} />
      </div>
      {steps.map(
        (step, at) =>
          (at === 0 || !handsOn(step)) && (
            <Fragment key={step.cell.tensor}>
              {step.overridden && (
                <p class="inspector-changed">{step.op === 'given' ? words.changed : words.overridden}</p>
              )}
              <Working step={step} first={at === 0} />
              <Terms step={step} open={step === lastSum} onShow={onShowTerms} />
            </Fragment>
          ),
      )}
      <p class="inspector-note">{endOfTrail(trace) ?? words.hint}</p>
      <Surroundings trace={trace} />
      <div class="inspector-actions">
        {CELL_ACTIONS.map((Action, at) => (
          <Action key={at} {...{ cell, tensor, value, overridden, inModel }} />
        ))}
        {inModel && !state.step.startsWith('explore') && (
          <button type="button" class="inspector-link" onClick={() => goTo('explore', { selected: cell })}>
            {words.explore}
          </button>
        )}
      </div>
    </>
  );
}
