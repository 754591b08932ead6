/** Saves the stage as a picture. */
import type { RefObject, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, changed, download, inLanguage, notify, view } from '../course/kit.ts';
import { currentStop } from '../course/route.ts';
import { exportPicture, type PictureFormat } from '../figures/export/index.ts';
import './export.css';

const FAILED = {
  en: 'This browser could not make the picture. Try the other format, or print the chapter.',
  zh: '当前浏览器无法生成这张图片。请换一种格式，或打印本章。',
};

export function ExportButtons({ stage }: { stage: RefObject<HTMLElement | null> }): VNode {
  const [working, setWorking] = useState(false);
  const save = async (format: PictureFormat): Promise<void> => {
    if (working || !stage.current) return;
    const name = `glassformer-${currentStop.value.path.replace('/', '-')}.${format}`;
    setWorking(true);
    try {
      download(name, await exportPicture(stage.current, format, stage.current.querySelector('h1')?.textContent ?? ''));
    } catch (error) {
      console.error(error);
      notify(FAILED, 'bad');
    } finally {
      setWorking(false);
    }
  };
  return (
    <div class="export-buttons" aria-busy={working}>
      {(['png', 'svg'] as const).map((format) => {
        const kind = format.toUpperCase();
        const label = inLanguage({ en: `Save this figure as ${kind}`, zh: `把这张图保存为 ${kind}` });
        return (
          <Button
            key={format}
            kind="quiet"
            icon={format === 'png' ? 'download' : undefined}
            label={label}
            onClick={() => save(format)}
          >
            {kind}
          </Button>
        );
      })}
    </div>
  );
}

/** A saved picture leaves the controls behind, so it says itself where its numbers are from. */
export function ExportCaption(): VNode {
  const { summary, text } = view();
  const remark = changed.value && inLanguage({ en: 'with changes to the model', zh: '模型已被改动' });
  const { step } = currentStop.value;
  const parts = ['Glassformer', ...(step.standalone ? [] : [summary.provenance.name, text, step.tensor?.(), remark])];
  return (
    <p class="export-caption" data-export="only">
      {parts.filter(Boolean).join(' · ')}
    </p>
  );
}
