export const en = {
  title: 'Overview',
  steps: {
    tensor: { title: 'Overview', text: 'Select a cell of [this tensor](tensor:encoder.norm) to see its arithmetic.' },
  },
};
