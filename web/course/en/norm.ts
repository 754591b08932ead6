export const en = {
  title: 'Norm',
  steps: {
    tensor: {
      title: 'Norm',
      text: 'Select a cell of [this tensor](tensor:encoder.0.self_attention.norm) to see its arithmetic.',
    },
  },
};
