import { Problem } from '../../engine/problem.ts';
import { MAX_LINE_LENGTH, MAX_PAIR_FILE_BYTES, MAX_PAIRS, SKIP_REASONS, type SkippedRow } from './types.ts';

const MEGABYTES = MAX_PAIR_FILE_BYTES / 2 ** 20;

export const fileTooLarge = (): Problem =>
  new Problem('pairs_file_too_large', {
    en: `The file holds more than ${MEGABYTES} MB of text, which is the limit. Keep only a part of it.`,
    zh: `文件中的文本超过了 ${MEGABYTES} MB 的上限，请只保留其中一部分。`,
  });

export const tooManyPairs = (): Problem =>
  new Problem('too_many_pairs', {
    en: `The file has more than ${MAX_PAIRS.toLocaleString('en')} rows, which is the limit. Keep only a part of it.`,
    zh: `文件超过了 ${MAX_PAIRS / 10_000} 万行的上限，请只保留其中一部分。`,
  });

export const lineTooLong = (line: number): Problem =>
  new Problem('line_too_long', {
    en: `Line ${line} has more than ${MAX_LINE_LENGTH.toLocaleString('en')} characters, which is the limit. Give each pair a line of its own.`,
    zh: `第 ${line} 行超过了 ${MAX_LINE_LENGTH / 10_000} 万个字符的上限，请每行只写一个句对。`,
  });

export const brokenGzip = (): Problem =>
  new Problem('broken_gzip', {
    en: 'The gzip file is cut short or damaged. Download or compress it again.',
    zh: 'gzip 文件不完整或已损坏，请重新下载或重新压缩。',
  });

export const zipOrWorkbook = (): Problem =>
  new Problem('pairs_in_archive', {
    en: 'This is an Excel workbook, a zip archive or a PyTorch file, not text. Save a workbook as "CSV UTF-8", and unpack an archive first.',
    zh: '这是 Excel 工作簿、zip 压缩包或 PyTorch 文件，不是文本。工作簿请另存为“CSV UTF-8”，压缩包请先解压。',
  });

export const unknownEncoding = (encoding: string): Problem =>
  new Problem('unknown_encoding', {
    en: `"${encoding}" is not a known encoding. Choose one such as utf-8, gb18030 or utf-16.`,
    zh: `不认识编码“${encoding}”，请选择 utf-8、gb18030、utf-16 等编码。`,
  });

export const wrongEncoding = (encoding: string): Problem =>
  new Problem('wrong_encoding', {
    en: `The file is not ${encoding.toUpperCase()} text. Choose another encoding: Chinese Windows saves GB18030, Western Windows saves Windows-1252, and Excel's "Unicode Text" is UTF-16. If none fits, the file is cut short or is not text.`,
    zh: `文件不是 ${encoding.toUpperCase()} 编码的文本，请换一种编码：中文 Windows 通常存为 GB18030，西文 Windows 存为 Windows-1252，Excel 的“Unicode 文本”是 UTF-16。如果都不行，说明文件不完整或不是文本。`,
  });

export const emptyFile = (): Problem =>
  new Problem('no_pairs', {
    en: 'The file is empty. Give one pair on each line, with a tab between the two sentences.',
    zh: '文件是空的。请每行写一个句对，两个句子之间用制表符隔开。',
  });

export const noSeparator = (): Problem =>
  new Problem('no_separator', {
    en: 'Most lines do not have two sides. Give one pair on each line, with a tab, comma, semicolon or ||| between the two sentences.',
    zh: '大多数行都分不出两侧。请每行写一个句对，两个句子之间用制表符、英文逗号、英文分号或 ||| 隔开。',
  });

export const brokenJson = (detail: string): Problem =>
  new Problem('broken_json', {
    en: `The file starts like JSON, but is cut short or has a mistake (${detail}). Mend it, or export it again.`,
    zh: `文件看起来是 JSON，但不完整或有语法错误（${detail}）。请修正或重新导出。`,
  });

export const jsonWithoutPairs = (): Problem =>
  new Problem('no_pairs', {
    en: 'The JSON holds no sentence pairs. Give a list such as [{"source": "Hello.", "target": "Bonjour."}].',
    zh: 'JSON 中没有句对。请提供这样的数组：[{"source": "Hello.", "target": "你好。"}]。',
  });

export const badColumns = (count: number): Problem =>
  new Problem('bad_columns', {
    en: `The file has ${count} columns. Choose two different ones, from 1 to ${count}.`,
    zh: `文件共有 ${count} 列，请在第 1 到 ${count} 列中选择不同的两列。`,
  });

export const noPairs = (first: SkippedRow | undefined): Problem =>
  new Problem(
    'no_pairs',
    first
      ? {
          en: `No row has a sentence in both columns (line ${first.line}: ${SKIP_REASONS[first.reason].en}). Check the columns and the separator.`,
          zh: `没有任何一行在两列中都有句子（第 ${first.line} 行：${SKIP_REASONS[first.reason].zh}）。请检查所选的列和分隔符。`,
        }
      : {
          en: 'The file has a header and no pairs. Add a pair on each line below it.',
          zh: '文件只有表头，没有句对。请在表头下方每行写一个句对。',
        },
  );
