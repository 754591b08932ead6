import { en } from '../../en/feed-forward.ts';
import { inLanguage, type Sublayer } from '../../kit.ts';
import { currentStack } from '../../layers/spot.tsx';
import { zh } from '../../zh/feed-forward.ts';
import './feed-forward.css';

export const feedForwardShown = (): Sublayer => `${currentStack()}.feed_forward`;
export const chapterWords = (): typeof en => inLanguage({ en, zh });
