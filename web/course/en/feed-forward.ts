export const en = {
  title: 'Feed-forward',
  steps: {
    tensor: {
      title: 'Feed-forward',
      text: 'Select a cell of [this tensor](tensor:encoder.0.feed_forward.activated) to see its arithmetic.',
    },
  },
};
