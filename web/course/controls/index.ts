import './controls.css';

export { Button, Segmented, Select, Toggle } from './choices.tsx';
export { NumberField, Slider, TextField } from './fields.tsx';
export { Icon, type IconName } from './Icon.tsx';
export { Callout, Fill, Toolbar } from './layout.tsx';
export { PlayControls } from './PlayControls.tsx';
export { AttentionPicker, HeadPicker, LayerPicker } from './pickers.tsx';
