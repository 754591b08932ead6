export const en = {
  title: 'Position',
  steps: {
    tensor: {
      title: 'Position',
      text: 'Select a cell of [this tensor](tensor:encoder.position.rows) to see its arithmetic.',
    },
  },
};
