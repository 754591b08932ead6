import { en } from '../../en/norm.ts';
import { inLanguage } from '../../kit.ts';
import { zh } from '../../zh/norm.ts';
import './norm.css';

export const chapterWords = (): typeof en => inLanguage({ en, zh });
