/** What was read, in words, for the page's preview and the command line alike. */
import type { Words } from '../../engine/problem.ts';
import { type PairFile, SKIP_REASONS, type SkipReason } from './types.ts';

const LINES_SHOWN = 10;

const FORMATS: Readonly<Record<PairFile['format'], Words>> = {
  tab: { en: 'tab-separated', zh: '制表符分隔' },
  bars: { en: 'separated by |||', zh: '以 ||| 分隔' },
  bar: { en: 'separated by |', zh: '以 | 分隔' },
  semicolon: { en: 'semicolon-separated', zh: '分号分隔' },
  comma: { en: 'comma-separated', zh: '逗号分隔' },
  json: { en: 'JSON', zh: 'JSON' },
  'json-lines': { en: 'JSON Lines', zh: 'JSON Lines' },
};

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const unit = ({ format }: PairFile): Words => (format === 'json' ? { en: 'item', zh: '项' } : { en: 'line', zh: '行' });

/** "299 pairs, comma-separated: column 1 (eng) to column 2 (chn). The header is line 1." */
export function describeReading(file: PairFile): Words {
  const column = (side: 0 | 1): Words => {
    const number = file.chosen[side] + 1;
    const name = file.columns[number - 1]?.name;
    return { en: `column ${number}${name ? ` (${name})` : ''}`, zh: `第 ${number} 列${name ? `（${name}）` : ''}` };
  };
  const { pairs, format, headerLine } = file;
  const header = headerLine
    ? { en: ` The header is ${unit(file).en} ${headerLine}.`, zh: `第 ${headerLine} ${unit(file).zh}是表头。` }
    : { en: '', zh: '' };
  return {
    en: `${counted(pairs.length, 'pair')}, ${FORMATS[format].en}: ${column(0).en} to ${column(1).en}.${header.en}`,
    zh: `共 ${pairs.length.toLocaleString('en')} 个句对，${FORMATS[format].zh}：源句是${column(0).zh}，目标句是${column(1).zh}。${header.zh}`,
  };
}

/** A sentence for each reason: "Skipped 2 rows (lines 7, 90): one side is missing." */
export function describeSkipped(file: PairFile): Words[] {
  return (Object.keys(SKIP_REASONS) as SkipReason[]).flatMap((reason) => {
    const rows = file.skipped.filter((row) => row.reason === reason);
    if (rows.length === 0) return [];
    const lines = rows.slice(0, LINES_SHOWN).map(({ line }) => line);
    const more = rows.length > lines.length;
    const { en, zh } = unit(file);
    return {
      en: `Skipped ${counted(rows.length, 'row')} (${en}${rows.length > 1 ? 's' : ''} ${lines.join(', ')}${more ? ', …' : ''}): ${SKIP_REASONS[reason].en}.`,
      zh: `跳过了 ${rows.length.toLocaleString('en')} ${zh}（第 ${lines.join('、')} ${zh}${more ? '等' : ''}）：${SKIP_REASONS[reason].zh}。`,
    };
  });
}
