export const en = {
  title: 'Output',
  steps: {
    tensor: { title: 'Output', text: 'Select a cell of [this tensor](tensor:output.logits) to see its arithmetic.' },
  },
};
