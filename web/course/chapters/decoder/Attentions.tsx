import type { JSX } from 'preact';
import { AttentionLines } from '../../../figures/index.ts';
import {
  choiceSetting,
  currentHead,
  currentLayer,
  Fill,
  flagSetting,
  HeadPicker,
  LayerPicker,
  narrow,
  Segmented,
  Toggle,
  Toolbar,
  useLive,
  useQuery,
  view,
} from '../../kit.ts';
import { AttentionFigure } from '../attention/AttentionFigure.tsx';
import { changesDecoderMask } from '../masks/painting.ts';
import { chapterWords } from './words.ts';

export function Masked(): JSX.Element {
  const { switches, inputs } = view();
  const causal = switches.mask === 'tril' && switches.maskDiagonal === 0 && !switches.maskInverted;
  const sound = causal && switches.maskFill !== '0' && !inputs.overrides.some(changesDecoderMask);
  useLive({ altered: sound ? null : '' });
  return <AttentionFigure kind="decoder.self_attention" from="scaled" />;
}

export const Cross = (): JSX.Element => <AttentionFigure kind="decoder.cross_attention" />;

const SCOPES = ['all', 'layer', 'head'] as const;
const scope = choiceSetting('decoder.scope', SCOPES);
const strongest = flagSetting('decoder.strongest', true);

export function Alignment(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('decoder.alignment', {
    layer: currentLayer('decoder'),
    head: currentHead(),
    scope: scope.value,
  });
  return (
    <>
      <Toolbar>
        <Segmented<(typeof SCOPES)[number]>
          label={words.averaged}
          hideLabel
          options={SCOPES.map((value) => ({ value, label: words.scopes[value] }))}
          setting={scope}
        />
        <Toggle label={words.strongest} setting={strongest} />
        {scope.value !== 'all' && <LayerPicker stack="decoder" />}
        {scope.value === 'head' && <HeadPicker />}
      </Toolbar>
      <Fill class="decoder-alignment">
        {data && (
          <AttentionLines
            name={strongest.value ? words.strongest : words.steps.alignment.title}
            weights={strongest.value ? data.strongest : data.weights}
            rows={data.target}
            columns={data.source}
            direction={narrow.value ? 'across' : 'down'}
          />
        )}
      </Fill>
    </>
  );
}
