import { signal } from '@preact/signals';
import { en } from './en/glossary.ts';
import { zh } from './zh/glossary.ts';

export type TermId = keyof typeof en;
export const GLOSSARY = { en, zh };

/** The term whose definition is open, and the word that was clicked. */
export const shownTerm = signal<{ id: TermId; anchor: HTMLElement } | undefined>(undefined);
