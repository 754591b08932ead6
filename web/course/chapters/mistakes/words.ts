import { en } from '../../en/mistakes.ts';
import { inLanguage } from '../../kit.ts';
import { zh } from '../../zh/mistakes.ts';

export const mistakeWords = (): typeof en => inLanguage({ en, zh });
