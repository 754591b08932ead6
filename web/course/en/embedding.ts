export const en = {
  title: 'Embedding',
  steps: {
    tensor: {
      title: 'Embedding',
      text: 'Select a cell of [this tensor](tensor:encoder.embedding.rows) to see its arithmetic.',
    },
  },
};
