export const en = {
  title: 'Masks',
  steps: {
    tensor: {
      title: 'Masks',
      text: 'Select a cell of [this tensor](tensor:decoder.0.self_attention.q) to see its arithmetic.',
    },
  },
};
