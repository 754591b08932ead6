/** The way in for a reader whose own model misbehaves: every card, under its symptom. */
import type { JSX } from 'preact';
import { Button, goTo } from '../../kit.ts';
import { CARD_IDS, CARDS, type Outcome } from './cards.ts';
import { mistakeWords } from './words.ts';
import './mistakes.css';

export function Symptoms(): JSX.Element {
  const words = mistakeWords();
  return (
    <dl class="mistakes-symptoms" data-figure="symptoms">
      {(Object.entries(words.symptoms) as [Outcome, string][]).map(([outcome, symptom]) => (
        <div key={outcome}>
          <dt>{symptom}</dt>
          <dd>
            {CARD_IDS.filter((id) => CARDS[id].outcome === outcome).map((id) => (
              <Button key={id} onClick={() => goTo(`mistakes/${id}`)}>
                {words.names[id]}
              </Button>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
