import type { JSX } from 'preact';
import { inLanguage } from '../../course/kit.ts';
import { KEYS } from '../keys.ts';

const CAPS: Readonly<Record<string, string>> = { ArrowRight: '→', ArrowLeft: '←', Escape: 'Esc' };
const IN_A_FIGURE = {
  en: 'Tab reaches every figure. Inside a heatmap or a chart, the arrow keys move from cell to cell; PageDown and PageUp still change the step.',
  zh: '用 Tab 键可以到达每张图。在热力图或图表里，方向键逐格移动，PageDown 和 PageUp 仍然用来翻页。',
};

export function KeyList(): JSX.Element {
  return (
    <>
      <dl class="key-list">
        {KEYS.map(({ keys, does }) => (
          <div key={does.en}>
            <dt>{inLanguage(does)}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{CAPS[key] ?? key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="hint">{inLanguage(IN_A_FIGURE)}</p>
    </>
  );
}
