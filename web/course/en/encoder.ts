export const en = {
  title: 'Encoder',
  steps: {
    tensor: { title: 'Encoder', text: 'Select a cell of [this tensor](tensor:encoder.norm) to see its arithmetic.' },
  },
};
