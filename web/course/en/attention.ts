export const en = {
  title: 'Attention',
  steps: {
    tensor: {
      title: 'Attention',
      text: 'Select a cell of [this tensor](tensor:encoder.0.self_attention.q) to see its arithmetic.',
    },
  },
};
