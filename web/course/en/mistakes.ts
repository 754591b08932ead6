export const en = {
  title: 'Mistakes',
  steps: {
    tensor: { title: 'Mistakes', text: 'Select a cell of [this tensor](tensor:decoder.norm) to see its arithmetic.' },
  },
};
