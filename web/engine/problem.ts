export type Language = 'en' | 'zh';
export type Words = Readonly<Record<Language, string>>;

/** What is left of a `Problem` after `postMessage`. */
export interface ProblemReport {
  code: string;
  words: Words;
}

/** A refusal that the user can act on. Its words name the cause and the remedy; `message` is the English. */
export class Problem extends Error implements ProblemReport {
  override readonly name = 'Problem';
  readonly code: string;
  readonly words: Words;

  constructor(code: string, words: Words) {
    super(words.en);
    this.code = code;
    this.words = words;
  }
}
