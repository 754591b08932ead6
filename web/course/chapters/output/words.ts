import { en } from '../../en/output.ts';
import { inLanguage } from '../../kit.ts';
import { zh } from '../../zh/output.ts';

export const chapterWords = (): typeof en => inLanguage({ en, zh });
