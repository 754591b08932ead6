import '../figures/theme.css';
import './base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { LESSON, OUTSIDE_THE_LESSON } from '../course/chapters/index.ts';
import { busy } from '../course/exchange.ts';
import { inLanguage, language, theme } from '../course/reader.ts';
import { currentStop, setCourse } from '../course/route.ts';
import { state } from '../course/store.ts';
import { FONT_FACE } from '../figures/font.ts';
import { App } from './App.tsx';
import { followAddress } from './address.ts';
import { listenForKeys } from './keys.ts';
import { followFullScreen } from './presenting.ts';
import { startEngine } from './start-engine.ts';

const root = document.documentElement;

document.head.append(Object.assign(document.createElement('style'), { textContent: FONT_FACE }));
setCourse(LESSON, OUTSIDE_THE_LESSON);
followAddress();
startEngine();
listenForKeys();
followFullScreen();

effect(() => {
  root.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
  root.dataset.theme = theme.value;
  root.dataset.presenting = `${state.presenting}`;
});
effect(() => {
  document.title = `${inLanguage(currentStop.value.chapter.words).title} · Glassformer`;
});
effect(() => {
  root.dataset.busy = `${busy.value}`;
});

document.getElementById('unbuilt')?.remove();
render(<App />, document.getElementById('page') as HTMLElement);
