/** Changes to the model, beside whichever figure is on the stage. */
import type { JSX } from 'preact';
import { currentSwitches, setSwitches } from '../../course/chapters/attention/switches.ts';
import { choiceSetting, Segmented, Toggle } from '../../course/kit.ts';
import { MASK_FILLS, NORM_ORDERS, type Switches } from '../../engine/types.ts';
import { DropoutSlider } from '../panels/ModelSettings.tsx';
import { HeadGrid, SkipGrid } from './Grids.tsx';
import { MaskEditor } from './MaskEditor.tsx';
import { Outcome } from './Outcome.tsx';
import { changeWords, FILL_NAMES, PARTS } from './words.ts';
import './changes.css';

function Parts(): JSX.Element {
  const words = changeWords();
  const now = currentSwitches();
  return (
    <>
      <div class="changes-parts">
        {PARTS.map((part) => (
          <Toggle
            key={part}
            label={words.parts[part]}
            value={!now[part]}
            onChange={(on) => setSwitches({ [part]: !on })}
          />
        ))}
      </div>
      <Segmented<Switches['normOrder']>
        label={words.norm}
        hideLabel
        options={NORM_ORDERS.map((value) => ({ value, label: words.orders[value] }))}
        value={now.normOrder}
        onChange={(normOrder) => setSwitches({ normOrder })}
      />
      <Segmented<Switches['maskFill']>
        label={words.fill}
        options={MASK_FILLS.map((value) => ({ value, label: FILL_NAMES[value] }))}
        value={now.maskFill}
        onChange={(maskFill) => setSwitches({ maskFill })}
      />
      <DropoutSlider />
    </>
  );
}

const TOOLS = { heads: HeadGrid, skip: SkipGrid, masks: MaskEditor, switches: Parts };
const NAMES = ['heads', 'skip', 'masks', 'switches'] as const;
const tool = choiceSetting('changes.tool', NAMES);

export function ChangesPanel(): JSX.Element {
  const words = changeWords();
  const Tool = TOOLS[tool.value];
  return (
    <div class="changes-panel">
      <Segmented
        label={words.what}
        hideLabel
        setting={tool}
        options={NAMES.map((value) => ({ value, label: words.tabs[value] }))}
      />
      <div class="changes-tool">
        <Tool />
      </div>
      <Outcome />
    </div>
  );
}
