import type { Chapter } from '../chapter.ts';
import { attention } from './attention/index.ts';
import { decoder } from './decoder/index.ts';
import { embedding } from './embedding/index.ts';
import { encoder } from './encoder/index.ts';
import { explore } from './explore/index.ts';
import { feedForward } from './feed-forward/index.ts';
import { heads } from './heads/index.ts';
import { masks } from './masks/index.ts';
import { mistakes } from './mistakes/index.ts';
import { norm } from './norm/index.ts';
import { output } from './output/index.ts';
import { overview } from './overview/index.ts';
import { position } from './position/index.ts';
import { tokens } from './tokens/index.ts';
import { training } from './training/index.ts';

/** In the order in which they are taught. */
export const LESSON: readonly Chapter[] = [
  overview,
  tokens,
  embedding,
  position,
  attention,
  masks,
  heads,
  feedForward,
  norm,
  encoder,
  decoder,
  output,
  training,
  mistakes,
];

export const OUTSIDE_THE_LESSON: readonly Chapter[] = [explore];
