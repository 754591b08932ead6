import type { JSX } from 'preact';
import { Heatmap } from '../../figures/index.ts';
import { Fill, useTensor } from '../kit.ts';
import { useStop } from '../step-scope.tsx';

/** The step's tensor, as it is. */
export function PlainTensor(): JSX.Element {
  const data = useTensor(useStop().step.tensor?.() ?? null);
  return (
    <Fill>
      <Heatmap data={data} />
    </Fill>
  );
}
