import { en } from '../../en/encoder.ts';
import { inLanguage } from '../../kit.ts';
import { zh } from '../../zh/encoder.ts';
import './encoder.css';

export const chapterWords = (): typeof en => inLanguage({ en, zh });
