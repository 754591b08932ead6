/** Every query, by group. Only the worker runs this module; the page takes just its types. */
import * as changes from '../changes/queries.ts';
import * as common from '../worker/common.ts';
import * as inspector from '../worker/inspector.ts';
import * as own from '../worker/own.ts';
import * as attention from './attention/queries.ts';
import * as decoder from './decoder/queries.ts';
import * as embedding from './embedding/queries.ts';
import * as encoder from './encoder/queries.ts';
import * as explore from './explore/queries.ts';
import * as feedForward from './feed-forward/queries.ts';
import * as heads from './heads/queries.ts';
import * as masks from './masks/queries.ts';
import * as mistakes from './mistakes/queries.ts';
import * as norm from './norm/queries.ts';
import * as output from './output/queries.ts';
import * as overview from './overview/queries.ts';
import * as position from './position/queries.ts';
import * as tokens from './tokens/queries.ts';
import * as training from './training/queries.ts';

export const QUERIES = {
  common,
  inspector,
  own,
  changes,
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
  explore,
};
