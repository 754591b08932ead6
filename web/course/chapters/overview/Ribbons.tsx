import type { JSX } from 'preact';
import { rem } from '../../../figures/index.ts';
import { bandPath, type Lanes } from './lanes.ts';
import type { Weights } from './measure.ts';

/** A weight below this would be thinner than a pixel. */
const FAINTEST = 0.015;

export interface Edge {
  lanes: Lanes;
  y: number;
}

interface RibbonsProps {
  weights: Weights;
  query: number;
  /** The keys' tiles end here. */
  from: Edge;
  /** The queries' tiles begin here. */
  to: Edge;
  /** `strong` for the token being followed, and `faint` for the others while one is. */
  emphasis?: 'strong' | 'faint' | undefined;
}

/** The width of a ribbon that carries all of a token's attention: its tile's, unless that is too narrow to share. */
const fullWidth = ({ lanes }: Edge): number => Math.max(lanes.tile, 1.25 * rem());

/** What one token draws from the others. */
export function Ribbons({ weights, query, from, to, emphasis }: RibbonsProps): JSX.Element {
  const keys = weights.shape[1];
  const queries = to.lanes.centres.length;
  const along = queries > 1 ? query / (queries - 1) : 0.5;
  const [fromWidth, toWidth] = [fullWidth(from), fullWidth(to)];
  let arrival = (to.lanes.centres[query] ?? 0) - toWidth / 2;
  const ribbons = from.lanes.centres.map((centre, key) => {
    const weight = Math.min(weights.values[query * keys + key] || 0, 1);
    const [left, width] = [arrival, weight * toWidth];
    arrival += width;
    if (weight < FAINTEST) return null;
    const departure = centre - fromWidth / 2 + along * (1 - weight) * fromWidth;
    const path = bandPath({ left: departure, width: weight * fromWidth, y: from.y }, { left, width, y: to.y });
    return <path key={key} d={path} fill-opacity={Math.min(0.14 + 2 * weight, 0.92).toFixed(2)} />;
  });
  return (
    <g class="overview-ribbons" data-emphasis={emphasis}>
      {ribbons}
    </g>
  );
}
