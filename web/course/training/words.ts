/** The words of the pictures and buttons that every training session shares. */
import { inLanguage } from '../reader.ts';

const en = {
  train: 'Train',
  goOn: 'Go on',
  again: 'Train again',
  pause: 'Pause',
  reset: 'Reset',
  step: 'Step',
  loss: 'Loss',
  accuracy: 'Exactly right',
  samples: 'What the model writes',
  right: 'right',
  wrong: 'wrong',
  seen: 'trained on',
  unseen: 'unseen',
  nothing: 'nothing',
  wanted: (target: string) => `wanted: ${target}`,
  weight: 'weight',
  head: (layer: number, head: number) => `Layer ${layer}, head ${head}`,
  after: (token: string) => `after ${token}`,
  stages: {
    reading: 'Reading the pairs',
    splitting: 'Dropping duplicates',
    vocabulary: 'Learning the two vocabularies',
    encoding: 'Turning sentences into tokens',
    testing: 'Testing the untrained model',
  },
  cancel: 'Cancel',
};

const zh: typeof en = {
  train: '开始训练',
  goOn: '继续',
  again: '重新训练',
  pause: '暂停',
  reset: '重置',
  step: '步数',
  loss: '损失',
  accuracy: '完全正确率',
  samples: '模型写出的答案',
  right: '正确',
  wrong: '错误',
  seen: '训练过',
  unseen: '没见过',
  nothing: '空',
  wanted: (target) => `应为：${target}`,
  weight: '权重',
  head: (layer, head) => `第 ${layer} 层，头 ${head}`,
  after: (token) => `${token} 之后`,
  stages: {
    reading: '正在读取句对',
    splitting: '正在去除重复',
    vocabulary: '正在学习两个词表',
    encoding: '正在把句子切成词元',
    testing: '正在测试还没训练的模型',
  },
  cancel: '取消',
};

export const runWords = (): typeof en => inLanguage({ en, zh });
