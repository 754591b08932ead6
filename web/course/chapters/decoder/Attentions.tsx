import type { JSX } from 'preact';
import { AttentionLines } from '../../../figures/index.ts';
import {
  currentHead,
  currentLayer,
  Fill,
  flagSetting,
  HeadPicker,
  LayerPicker,
  narrow,
  Toggle,
  Toolbar,
  useLive,
  useQuery,
  view,
} from '../../kit.ts';
import { AttentionFigure } from '../attention/AttentionFigure.tsx';
import { chapterWords } from './words.ts';

export function Masked(): JSX.Element {
  const { mask, maskDiagonal, maskInverted } = view().switches;
  useLive({ altered: mask === 'tril' && maskDiagonal === 0 && !maskInverted ? null : '' });
  return <AttentionFigure kind="decoder.self_attention" from="scaled" />;
}

export const Cross = (): JSX.Element => <AttentionFigure kind="decoder.cross_attention" />;

const averaged = flagSetting('decoder.averaged', true);

export function Alignment(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('decoder.alignment', {
    layer: currentLayer('decoder'),
    head: averaged.value ? -1 : currentHead(),
  });
  return (
    <>
      <Toolbar>
        <LayerPicker stack="decoder" />
        <Toggle label={words.averaged} setting={averaged} />
        {!averaged.value && <HeadPicker />}
      </Toolbar>
      <Fill class="decoder-alignment">
        {data && (
          <AttentionLines
            name={words.steps.alignment.title}
            weights={data.weights}
            rows={data.target}
            columns={data.source}
            direction={narrow.value ? 'across' : 'down'}
          />
        )}
      </Fill>
    </>
  );
}
