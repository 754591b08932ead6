/** What the page says about each model. */
import type { JSX } from 'preact';
import { inLanguage, type ModelChoice, view } from '../course/kit.ts';

const en = {
  'en-fr': { name: 'English → French', short: 'EN → FR', about: 'A small translator for short everyday sentences.' },
  'en-zh': { name: 'English → Chinese', short: 'EN → ZH', about: 'The same design, trained to write Chinese.' },
  pocket: {
    name: 'Pocket: reverse digits',
    short: 'Pocket',
    about: 'Reverses 4 to 10 digits. Every number fits on the screen.',
  },
  random: {
    name: 'Random weights',
    short: 'Random',
    about: 'Untrained, in sizes that you choose. It writes nonsense.',
  },
  'full-size': {
    name: 'Full size, untrained',
    short: 'Full size',
    about: 'Width 512, 6 + 6 layers, on a batch of two rows of ids.',
  },
  small: 'This is a small model for short everyday sentences. It will make mistakes.',
  untrained: 'This model is untrained, so its output is nonsense. Its arithmetic is real.',
  data: 'Training data: ',
};

const zh: typeof en = {
  'en-fr': { name: '英语 → 法语', short: '英 → 法', about: '翻译简短日常句子的小模型。' },
  'en-zh': { name: '英语 → 中文', short: '英 → 中', about: '结构相同，训练来输出中文。' },
  pocket: { name: '袖珍模型：数字倒序', short: '袖珍', about: '把 4 到 10 个数字倒过来写，所有的数都能显示在屏幕上。' },
  random: { name: '随机权重', short: '随机', about: '未经训练，大小由你来定，输出没有意义。' },
  'full-size': { name: '完整尺寸，未训练', short: '完整尺寸', about: '宽度 512，6 + 6 层，输入是一批两行词元编号。' },
  small: '这是一个只适合简短日常句子的小模型，难免出错。',
  untrained: '这个模型未经训练，输出没有意义，但每一步计算都是真实的。',
  data: '训练数据：',
};

export function modelWords(choice: Exclude<ModelChoice, { kind: 'held' }>): typeof en.pocket {
  return inLanguage({ en, zh })[choice.kind === 'bundled' ? choice.name : choice.kind];
}

export const modelName = (choice: ModelChoice): string => (choice.kind === 'held' ? choice : modelWords(choice)).name;

/** What to expect of the current model, and whose data it learned from. */
export function AboutModel(): JSX.Element {
  const words = inLanguage({ en, zh });
  const { inputs, trained, summary } = view();
  const { data, task } = summary.provenance;
  return (
    <div class="about-model">
      {!trained && <p>{words.untrained}</p>}
      {inputs.model.kind === 'bundled' && !task && <p>{words.small}</p>}
      {data && (
        <p>
          {words.data}
          {data}
        </p>
      )}
    </div>
  );
}
