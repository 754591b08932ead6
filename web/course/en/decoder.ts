export const en = {
  title: 'Decoder',
  steps: {
    tensor: { title: 'Decoder', text: 'Select a cell of [this tensor](tensor:decoder.norm) to see its arithmetic.' },
  },
};
