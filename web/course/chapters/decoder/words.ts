import { en } from '../../en/decoder.ts';
import { inLanguage } from '../../kit.ts';
import { zh } from '../../zh/decoder.ts';
import './decoder.css';

export const chapterWords = (): typeof en => inLanguage({ en, zh });
