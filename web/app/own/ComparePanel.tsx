/** A recorded run beside ours: every output in order, the first that differs, and why. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  Button,
  Callout,
  goTo,
  goToPart,
  Icon,
  inLanguage,
  openPanel,
  placeOf,
  Select,
  Slider,
  state,
  Toolbar,
  update,
  useQuery,
} from '../../course/kit.ts';
import type { Words } from '../../engine/problem.ts';
import { formatName, Heatmap, scaleOf, WEIGHT_SCALE } from '../../figures/index.ts';
import { describeDiagnosis, describeDifference } from '../../files/runs/compare.ts';
import { ACTIVATION, type Entry } from '../../files/runs/entries.ts';
import type { Warning } from '../../files/runs/warnings.ts';
import { comparison, type ShownComparison } from './opening.ts';
import { WORDS } from './words.ts';

/** A wider tensor is shown in a window, which moves on all three pictures at once. */
const MOST_COLUMNS = 32;

/** The step of the course that makes the mistake which a warning is about. */
const LESSONS: Partial<Record<Warning['code'], string>> = {
  mask_leaks: 'mistakes/triu',
  identical_layers: 'mistakes/cloned',
  identical_projections: 'mistakes/cloned',
};

const pathOf = ({ key }: Entry): string => key.slice(ACTIVATION.length);

function Verdict({ comparison }: Pick<ShownComparison, 'comparison'>): JSX.Element {
  const words = inLanguage(WORDS);
  const { entries, first, causes, tolerance } = comparison;
  if (!first) {
    return (
      <Callout tone="good">
        <strong>{words.allAgree(entries.length)}</strong> {words.within(tolerance)}
      </Callout>
    );
  }
  return (
    <Callout tone="bad">
      <p>
        <strong>{words.firstAt}</strong> <code>{formatName(pathOf(first))}</code>
      </p>
      {causes.map((cause) => (
        <p key={cause.code}>
          <strong>{words.likelyCause}</strong> {inLanguage(cause.words)}
        </p>
      ))}
      <p>{inLanguage(describeDiagnosis(comparison))}</p>
    </Callout>
  );
}

function Caution({ text, step }: { text: Words; step?: string | undefined }): JSX.Element {
  const words = inLanguage(WORDS);
  const explain = (path: string) => (): void => {
    openPanel.value = undefined;
    goTo(path);
  };
  return (
    <Callout tone="warn">
      <p>
        <strong>{words.warning}</strong> {inLanguage(text)}
      </p>
      {step && (
        <p>
          <Button icon="flask" onClick={explain(step)}>
            {words.explain}
          </Button>
        </p>
      )}
    </Callout>
  );
}

function Outputs(props: { shown: ShownComparison; chosen: Entry; choose(entry: Entry): void }): JSX.Element {
  const words = inLanguage(WORDS);
  const { entries, first } = props.shown.comparison;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[aria-current]');
    if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, []);
  return (
    <ol class="own-outputs" aria-label={words.outputs} ref={list}>
      {entries.map((entry) => (
        <li key={entry.key}>
          <button
            type="button"
            data-tone={entry.agrees ? 'good' : entry === first ? 'bad' : 'warn'}
            aria-current={entry === props.chosen || undefined}
            onClick={() => props.choose(entry)}
          >
            <Icon name={entry.agrees ? 'check' : 'close'} />
            <span>{formatName(pathOf(entry))}</span>
            <span class="spoken">{entry.agrees ? words.agrees : words.differs}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Opens on the sentence, head and columns where the entry differs most. */
function SideBySide({ shown, entry }: { shown: ShownComparison; entry: Entry }): JSX.Element {
  const words = inLanguage(WORDS);
  const { key, cells, ourShape } = entry;
  const worst = cells?.worst ?? [];
  const [lead, setLead] = useState(worst.slice(0, -2));
  const width = ourShape.at(-1) ?? 0;
  const count = Math.min(width, MOST_COLUMNS);
  const [start, setStart] = useState(Math.max(0, Math.min((worst.at(-1) ?? 0) - count / 2, width - count)) | 0);
  const data = useQuery(
    'own.sides',
    cells ? { key, lead, columns: [start, start + count], report: shown.number } : null,
  );
  const [rows, columns] = (data?.axes ?? []).map((axis, side) => {
    const ids = axis === 'source' || axis === 'target' ? shown[axis][data?.lead[0] ?? 0] : undefined;
    const first = side === 0 ? 0 : (data?.start ?? 0);
    return Array.from({ length: data?.ours.shape[side] ?? 0 }, (_, place) =>
      String(ids?.[first + place] ?? first + place),
    );
  });
  const column = (worst.at(-1) ?? 0) - (data?.start ?? 0);
  const here = column >= 0 && column < count && data?.lead.every((place, axis) => place === worst[axis]);
  const highlights = here && !entry.agrees ? [{ row: worst.at(-2), column }] : [];
  const shared = data && (entry.tensor.endsWith('.weights') ? WEIGHT_SCALE : scaleOf(data.theirs, data.ours));
  // Rounding must look like nothing, so the difference is never stretched finer than the tolerance.
  const limit = Math.max(data && !entry.agrees ? scaleOf(data.difference).limit : 0, shown.comparison.tolerance);
  return (
    <>
      <Toolbar>
        <code class="own-name">{entry.tensor}</code>
        {lead.map((place, axis) => (
          <Select<number>
            key={axis}
            label={axis === 0 ? words.sentence : words.head}
            options={[...Array(ourShape[axis]).keys()]}
            value={place}
            onChange={(chosen) => setLead(lead.with(axis, chosen))}
          />
        ))}
        {cells && count < width && (
          <Slider label={words.columns(count, width)} min={0} max={width - count} value={start} onChange={setStart} />
        )}
      </Toolbar>
      {!entry.agrees && <p>{inLanguage(describeDifference(entry))}</p>}
      {cells && (
        <div class="own-sides">
          {(['theirs', 'ours', 'difference'] as const).map((pane) => (
            <div key={pane}>
              <Heatmap
                data={data?.[pane]}
                mask={pane === 'ours' ? data?.mask : undefined}
                name={words.panes[pane]}
                title={words.panes[pane]}
                scale={pane === 'difference' ? { kind: 'diverging', limit } : shared}
                {...{ rows, columns, highlights }}
              />
            </div>
          ))}
        </div>
      )}
    </>
  );
}

function Compared({ shown }: { shown: ShownComparison }): JSX.Element {
  const words = inLanguage(WORDS);
  const { entries, first, causes, warnings } = shown.comparison;
  const warned = entries.find(({ tensor }) => tensor === warnings[0]?.tensor);
  const [chosen, setChosen] = useState(first ?? warned ?? (entries.at(-1) as Entry));
  const { part, layer } = placeOf(chosen.tensor);
  // The map shows one layer at a time.
  useEffect(() => update(layer === undefined ? {} : { layer }), [layer]);
  // This panel covers the stage, so it makes way when the reader goes to another step.
  const [openedAt] = useState(state.step);
  const close = (): void => {
    openPanel.value = undefined;
  };
  useEffect(() => (state.step === openedAt ? undefined : close()), [state.step]);
  const study = (mistaken: boolean) => (): void => {
    const switches = Object.assign({}, ...(mistaken ? causes : []).map((cause) => cause.switches));
    goToPart(part, { switches });
    close();
  };
  // They come after a difference, which matters more, and before the picture of an agreement.
  const cautions = [
    ...warnings.map((warning) => <Caution key={warning.words.en} text={warning.words} step={LESSONS[warning.code]} />),
    ...shown.notes.map((note) => <Caution key={note.en} text={note} />),
  ];
  return (
    <div class="own-comparison">
      <div class="own-findings">
        <Verdict comparison={shown.comparison} />
        {!first && cautions}
        <SideBySide key={chosen.key} shown={shown} entry={chosen} />
        {first && cautions}
        <Toolbar>
          <Button icon="book" onClick={study(false)}>
            {words.study}
          </Button>
          {causes.length > 0 && (
            <Button icon="flask" onClick={study(true)}>
              {words.repeat}
            </Button>
          )}
        </Toolbar>
        <p class="hint">
          {shown.name} · {inLanguage(shown.reading)}
        </p>
      </div>
      <Outputs shown={shown} chosen={chosen} choose={setChosen} />
    </div>
  );
}

export function ComparePanel(): JSX.Element | null {
  const shown = comparison.value;
  return shown ? <Compared key={shown.number} shown={shown} /> : null;
}
