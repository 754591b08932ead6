import { readFileSync } from 'node:fs';
import { repoPath } from './paths.ts';

const linksIn = (text: string) =>
  [...text.matchAll(/\[([^\]]+)\]\(\.\.\/web\/index\.html(#[^)]*)\)/g)].map(([, label = '', hash = '']) => ({
    label,
    hash,
  }));

function readGuide(language: 'en' | 'zh', file: string) {
  const text = readFileSync(repoPath('docs', file), 'utf8');
  const [, , lecture = '', lab = '', answers = ''] = text.split(/^## /m);
  const [opening, ...beats] = linksIn(lecture);
  return { language, text, lecture, lab, answers, opening: opening?.hash ?? '', beats, questions: linksIn(lab) };
}

/** The teaching guides, cut into their sections. Each beat and question is a link, labelled with its step's title. */
export const GUIDES = [readGuide('en', 'teaching-guide.md'), readGuide('zh', 'teaching-guide.zh.md')] as const;
