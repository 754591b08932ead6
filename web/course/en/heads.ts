export const en = {
  title: 'Heads',
  steps: {
    tensor: {
      title: 'Heads',
      text: 'Select a cell of [this tensor](tensor:encoder.0.self_attention.merged) to see its arithmetic.',
    },
  },
};
