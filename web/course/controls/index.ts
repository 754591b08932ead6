import './controls.css';

export { Button, Segmented, Select, Toggle } from './choices.tsx';
export { NumberField, Slider, TextField } from './fields.tsx';
export { Icon, type IconName } from './Icon.tsx';
export { Callout, Fill, Toolbar } from './layout.tsx';
export { AttentionPicker, HeadPicker, LayerPicker } from './pickers.tsx';
export { JobProgress, PlayControls } from './progress.tsx';
