/** What ships with the page: the compiled core and the trained models. For the main thread only. */
import cores from 'packed-cores';
import { chooseBuild } from '../engine/load.ts';
import { Problem } from '../engine/problem.ts';
import { unpackCore } from './packed-cores.ts';

/** The fastest build that runs here. Pass it to `new Core`, or post it to a worker. */
export const compileBundledCore = async (): Promise<WebAssembly.Module> =>
  WebAssembly.compile(unpackCore(cores, chooseBuild()));

const documentParsed = new Promise<unknown>((resolve) => {
  if (document.readyState === 'loading') document.addEventListener('readystatechange', resolve, { once: true });
  else resolve(null);
});

/** `fetch` is refused on `file://`, so a model is a script, which leaves its base64 on its own element. */
function loadScript(name: string): Promise<string> {
  const script: HTMLScriptElement & { model?: string } = document.createElement('script');
  script.src = `dist/models/${encodeURIComponent(name)}.js`;
  return new Promise<string>((resolve, reject) => {
    script.onload = script.onerror = () => (script.model ? resolve(script.model) : reject(missingModel(name)));
    document.head.append(script);
  }).finally(() => script.remove());
}

function missingModel(name: string): Problem {
  return new Problem('missing_bundled_model', {
    en: `The model "${name}" could not be loaded. Copy the whole web folder, or use the single file glassformer.html.`,
    zh: `无法加载模型“${name}”。请复制整个 web 文件夹，或改用单文件版 glassformer.html。`,
  });
}

/** The bytes of assets/models/NAME.safetensors, as a new array that may be transferred to a worker. */
export async function loadBundledModel(name: string): Promise<Uint8Array<ArrayBuffer>> {
  // In the single file the models follow the page's script, as data blocks.
  await documentParsed;
  const binary = atob(document.getElementById(`bundled-model-${name}`)?.textContent ?? (await loadScript(name)));
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  return bytes;
}
