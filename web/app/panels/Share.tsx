import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Button, Callout, inLanguage, openPanel, state, Toolbar } from '../../course/kit.ts';
import { currentLink, openLink } from '../address.ts';

/** Beyond this a code is too fine to scan from across a room. */
const LONGEST_IN_A_CODE = 1200;
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const WORDS = {
  en: {
    holds: 'This link holds everything on the screen: the model, the text, the step and every change.',
    link: 'Link',
    copy: 'Copy',
    copied: 'Copied',
    byHand: 'Press Ctrl+C',
    code: 'QR code of the link',
    tooLong: 'This link is too long for a QR code. Send it as text, or undo some changes.',
    local: 'This page is a file on your computer. Others can paste the link anywhere in their own copy of Glassformer.',
    loopback: 'This address works only on your computer. For phones, open the page by your network address first.',
    held: 'The model is not in the link. Send its file too: the model menu can download it.',
    theirs: 'Paste someone else’s link',
    open: 'Open',
  },
  zh: {
    holds: '这个链接包含屏幕上的一切：模型、文字、步骤和所有改动。',
    link: '链接',
    copy: '复制',
    copied: '已复制',
    byHand: '请按 Ctrl+C',
    code: '链接的二维码',
    tooLong: '链接太长，无法做成二维码。请直接发送文字，或撤销一些改动。',
    local: '本页面是你电脑上的文件。其他人把链接粘贴到自己那份 Glassformer 的任意位置即可打开。',
    loopback: '这个地址只在你的电脑上有效。要让手机扫码，请先用本机的局域网地址打开页面。',
    held: '链接里不含模型本身。请把模型文件一并发送，它可以在模型菜单中下载。',
    theirs: '粘贴别人的链接',
    open: '打开',
  },
};

function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { data, size } = encode(text, { border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}

export function Share(): JSX.Element {
  const words = inLanguage(WORDS);
  const link = currentLink();
  const hosted = location.protocol !== 'file:';
  const own = useRef<HTMLInputElement>(null);
  const theirs = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copy' | 'copied' | 'byHand'>('copy');

  async function copy(): Promise<void> {
    own.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      setOutcome('byHand');
    }
  }

  function open(): void {
    const text = theirs.current?.value.trim();
    if (!text) return;
    openPanel.value = undefined;
    openLink(text.includes('#') ? text : `#${text}`);
  }

  return (
    <>
      <p>{words.holds}</p>
      <Toolbar class="link-row">
        <input
          ref={own}
          class="field"
          readOnly
          value={link}
          aria-label={words.link}
          onFocus={() => own.current?.select()}
        />
        <Button kind="primary" icon={outcome === 'copied' ? 'check' : undefined} onClick={copy}>
          <span aria-live="polite">{words[outcome]}</span>
        </Button>
      </Toolbar>
      {state.model.kind === 'held' && <Callout tone="warn">{words.held}</Callout>}
      {LOOPBACK.test(location.hostname) && <Callout tone="warn">{words.loopback}</Callout>}
      {hosted && link.length <= LONGEST_IN_A_CODE ? (
        <QrCode text={link} label={words.code} />
      ) : (
        <p class="hint">{hosted ? words.tooLong : words.local}</p>
      )}
      <Toolbar class="link-row">
        <input
          ref={theirs}
          class="field"
          aria-label={words.theirs}
          placeholder={words.theirs}
          onKeyUp={(event) => event.key === 'Enter' && open()}
        />
        <Button onClick={open}>{words.open}</Button>
      </Toolbar>
    </>
  );
}
