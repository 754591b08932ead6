/** What the frame offers besides the course. */
import type { ComponentType } from 'preact';
import { TrainingStrip } from '../course/chapters/training/TrainingStrip.tsx';
import type { IconName } from '../course/kit.ts';
import type { Words } from '../engine/problem.ts';
import { ChangesPanel } from './changes/ChangesPanel.tsx';
import { ChangesStrip } from './changes/ChangesStrip.tsx';
import { ComparePanel } from './own/ComparePanel.tsx';
import { OpenPanel } from './own/OpenPanel.tsx';
import { OwnStrip } from './own/OwnStrip.tsx';
import { SavePanel } from './own/SavePanel.tsx';
import { Contents } from './panels/Contents.tsx';
import { Glossary } from './panels/Glossary.tsx';
import { KeyList } from './panels/KeyList.tsx';
import { ModelMenu } from './panels/ModelMenu.tsx';
import { Share } from './panels/Share.tsx';
import { SentencesPanel } from './sentences/SentencesPanel.tsx';

export interface PanelEntry {
  /** `openPanel.value = id` opens it. */
  id: string;
  label: Words;
  icon: IconName;
  /** A side panel takes the place of the right column, and leaves the figure in view. */
  kind: 'side' | 'dialog';
  /** Where its button is: in the top bar, the model menu or the main menu. */
  entry?: 'bar' | 'models' | 'more';
  Panel: ComponentType;
}

export const PANELS: readonly PanelEntry[] = [
  {
    id: 'models',
    label: { en: 'Model and input', zh: '模型与输入' },
    icon: 'sliders',
    kind: 'dialog',
    Panel: ModelMenu,
  },
  {
    id: 'open',
    label: { en: 'Open your model', zh: '打开你的模型' },
    icon: 'folder',
    kind: 'dialog',
    entry: 'models',
    Panel: OpenPanel,
  },
  {
    id: 'save',
    label: { en: 'Save model or tensor', zh: '保存模型或张量' },
    icon: 'download',
    kind: 'dialog',
    entry: 'more',
    Panel: SavePanel,
  },
  {
    id: 'compare',
    label: { en: 'Your run beside ours', zh: '比较你我的运行结果' },
    icon: 'search',
    kind: 'side',
    Panel: ComparePanel,
  },
  {
    id: 'sentences',
    label: { en: 'Train on my sentences', zh: '用我的句子训练' },
    icon: 'flask',
    kind: 'dialog',
    entry: 'models',
    Panel: SentencesPanel,
  },
  {
    id: 'changes',
    label: { en: 'Modify', zh: '改动模型' },
    icon: 'flask',
    kind: 'side',
    entry: 'bar',
    Panel: ChangesPanel,
  },
  { id: 'contents', label: { en: 'Contents', zh: '目录' }, icon: 'menu', kind: 'dialog', Panel: Contents },
  { id: 'share', label: { en: 'Share', zh: '分享' }, icon: 'share', kind: 'dialog', entry: 'bar', Panel: Share },
  {
    id: 'glossary',
    label: { en: 'Glossary', zh: '术语表' },
    icon: 'book',
    kind: 'side',
    entry: 'more',
    Panel: Glossary,
  },
  { id: 'keys', label: { en: 'Keys', zh: '快捷键' }, icon: 'keys', kind: 'dialog', entry: 'more', Panel: KeyList },
];

/** Always mounted, under the top bar. Each draws nothing while it has nothing to say. */
export const STRIPS: readonly ComponentType[] = [OwnStrip, TrainingStrip, ChangesStrip];
