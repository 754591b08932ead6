const en = {
  drop: 'Drop a file of sentence pairs here',
  formats: 'One pair a line, split by a tab, comma, semicolon or |||. Also JSON and gzip.',
  open: 'Choose a file',
  paste: 'Or paste them',
  placeholder: 'Good morning. ||| Bonjour.\nThank you. ||| Merci.',
  pasted: 'my-sentences',
  remove: 'Take this file away',
  encoding: 'Encoding',
  source: 'From',
  target: 'To',
  swap: 'Swap the two sides',
  column: (number: number) => `Column ${number}`,
  header: 'The first row is a header',
  first: 'The first pairs',
  counts: (train: string, validation: string, duplicates: string) =>
    `To train on: ${train}. Held out for testing: ${validation}. Duplicates dropped: ${duplicates}.`,
  private: 'Nothing leaves this computer.',
  replaces: 'This ends the run that is in the lab now, and its model has not been kept.',
  train: 'Train on these',
};

const zh: typeof en = {
  drop: '把句对文件拖到这里',
  formats: '每行一个句对，两句之间用制表符、逗号、分号或 ||| 隔开。也支持 JSON 和 gzip。',
  open: '选择文件',
  paste: '也可以直接粘贴',
  placeholder: 'Good morning. ||| 早上好。\nThank you. ||| 谢谢。',
  pasted: '我的句子',
  remove: '移除这个文件',
  encoding: '编码',
  source: '源句',
  target: '目标句',
  swap: '交换源句和目标句',
  column: (number) => `第 ${number} 列`,
  header: '第一行是表头',
  first: '最前面的几个句对',
  counts: (train, validation, duplicates) =>
    `用于训练 ${train} 个，留作测试 ${validation} 个，去掉重复 ${duplicates} 个。`,
  private: '数据不会离开这台电脑。',
  replaces: '这会结束当前的训练，而它的模型还没有保存。',
  train: '用它们训练',
};

export const WORDS = { en, zh };
