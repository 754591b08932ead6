import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { repoPath } from '../support/paths.ts';
import type { Row } from './rows.ts';

const MOST_KB = 500;

export function* pageSize(): Generator<Row> {
  const parts = ['index.html', 'dist/app.js', 'dist/app.css'].map((part) => readFileSync(repoPath('web', part)));
  const ours = gzipSync(Buffer.concat(parts)).length / 1000;
  const work = 'the page without its models, gzipped';
  yield { work, peer: 'the limit', unit: 'KB', ours, theirs: MOST_KB, ratio: MOST_KB / ours, target: 1 };
}
