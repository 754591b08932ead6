import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const SUB_PATH = '/course/glassformer/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

/** Serves a folder from a sub-path on loopback, as a static host would, until the process ends. Returns its URL. */
export async function serve(folder: string, headers: Record<string, string> = {}): Promise<string> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const file = join(folder, pathname.slice(SUB_PATH.length), pathname.endsWith('/') ? 'index.html' : '');
    const body = pathname.startsWith(SUB_PATH) && (await readFile(file).catch(() => null));
    if (body)
      response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream', ...headers });
    else response.writeHead(404);
    response.end(body || undefined);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
}
