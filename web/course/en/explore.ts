export const en = {
  title: 'Explore',
  steps: {
    tensor: { title: 'Explore', text: 'Select a cell of [this tensor](tensor:encoder.norm) to see its arithmetic.' },
  },
};
