import type { Slice } from '../../../engine/types.ts';
import { NO_CHANGES } from '../../state.ts';
import type { Scene } from '../../worker/scene.ts';
import { culpritOf, SUSPECTS } from './cards.ts';
import { EXHIBITS, type Exhibit, type ExhibitId, withSound } from './exhibits.ts';

export function exhibit(scene: Scene, { id, fixed }: { id: ExhibitId; fixed: boolean }): Exhibit {
  return withSound(scene, (sound) => EXHIBITS[id](sound, fixed));
}

/** A shorter output leaves too little of a mask to recognise. */
const ENOUGH_TOKENS = 4;

/** The first hunt from `draw` on whose mistake spoils this sentence, and is not the one that was just hunted. */
export function nextHunt(scene: Scene, { draw }: { draw: number }): number | undefined {
  const written = (hunt: number): number[] =>
    scene.withScene({ ...NO_CHANGES, hunt }, ({ generation }) => generation.tokens);
  const sound = written(0);
  return SUSPECTS.map((_, place) => draw + place).find((hunt) => {
    if (culpritOf(hunt) === culpritOf(scene.view.inputs.hunt)) return false;
    const tokens = written(hunt);
    return tokens.length >= ENOUGH_TOKENS && tokens.join() !== sound.join();
  });
}

/** A tensor as the next op gets it, and on request the same from the model as saved, fed the same tokens. */
export function probe(scene: Scene, { name, head, compared }: { name: string; head: number; compared: boolean }) {
  const selection = scene.run.info(name).axes[1] === 'head' ? [head] : [];
  const suspect = scene.read(scene.run.has(`${name}_dropped`) ? `${name}_dropped` : name, selection);
  const sound: Slice | undefined = compared
    ? scene.withRun({ switches: {}, dropout: 0, overrides: [] }, (run) =>
        run.read(name, [scene.view.sentence, ...selection]),
      )
    : undefined;
  const mask = name.endsWith('.weights') ? scene.read(name.replace(/weights$/, 'mask'), selection) : undefined;
  return { suspect, sound, mask };
}
