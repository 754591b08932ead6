import type { JSX } from 'preact';
import { en } from '../../en/masks.ts';
import { inLanguage, Question, useQuery } from '../../kit.ts';
import { zh } from '../../zh/masks.ts';
import { MaskPair, maskedHead } from './MaskView.tsx';

export function ZerosQuestion(): JSX.Element {
  const data = useQuery('masks.allZeros', maskedHead());
  return (
    <Question words={inLanguage({ en, zh }).zeros} answer={data?.answer}>
      {data && <MaskPair data={data} />}
    </Question>
  );
}

export function FlippedQuestion(): JSX.Element {
  const data = useQuery('masks.flippedTriangle', maskedHead());
  return (
    <Question words={inLanguage({ en, zh }).flipped} answer={data?.answer}>
      {data && <MaskPair data={data} />}
    </Question>
  );
}
