export const en = {
  title: 'Training',
  steps: {
    tensor: { title: 'Training', text: 'Select a cell of [this tensor](tensor:output.logits) to see its arithmetic.' },
  },
};
