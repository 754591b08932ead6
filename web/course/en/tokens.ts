export const en = {
  title: 'Tokens',
  steps: {
    tensor: { title: 'Tokens', text: 'Select a cell of [this tensor](tensor:encoder.ids) to see its arithmetic.' },
  },
};
