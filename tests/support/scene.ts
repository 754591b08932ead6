import { readFile } from 'node:fs/promises';
import { DEFAULT_INPUTS, type SceneInputs } from '../../web/course/state.ts';
import { type FetchModel, Models } from '../../web/course/worker/models.ts';
import { Boards, Scene } from '../../web/course/worker/scene.ts';
import { loadCore } from '../../web/node/core.ts';
import { bundledModelPath } from '../../web/node/paths.ts';

export const fetchBundled: FetchModel = async ({ name }) => new Blob([await readFile(bundledModelPath(name))]);

let models: Models | undefined;

/** The scene that the page's worker would hold for these inputs, for calling queries directly. */
export async function sceneFor(inputs: Partial<SceneInputs> = {}): Promise<Scene> {
  const all = { ...DEFAULT_INPUTS, ...inputs };
  models ??= new Models(loadCore(), fetchBundled);
  return new Scene(await models.open(all.model), all, new Boards());
}
