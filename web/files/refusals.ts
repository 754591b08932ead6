/** Refusals that every reader shares. */
import * as v from 'valibot';
import { Problem, type Words } from '../engine/problem.ts';

export const MAX_FILE_BYTES = 2 ** 30;

/** Call it with the size that the file system reports, before reading anything. */
export function checkFileSize(bytes: number): void {
  if (bytes === 0) {
    throw new Problem('empty_file', {
      en: 'The file is empty. Save or copy it again.',
      zh: '文件是空的，请重新保存或复制。',
    });
  }
  if (bytes > MAX_FILE_BYTES) {
    const megabytes = Math.ceil(bytes / 2 ** 20);
    throw new Problem('file_too_large', {
      en: `The file holds ${megabytes} MB, and the limit is 1 GB. Save only model.state_dict(), without the optimizer, or use a smaller model.`,
      zh: `文件有 ${megabytes} MB，上限是 1 GB。请只保存 model.state_dict()，不要带优化器，或换一个小一些的模型。`,
    });
  }
}

export function damaged(cause: Words): Problem {
  return new Problem('damaged_file', {
    en: `The file is damaged: ${cause.en}. Save, copy or download it again.`,
    zh: `文件已损坏：${cause.zh}。请重新保存、复制或下载。`,
  });
}

/** A name from a file, short enough for a message, and without characters that a terminal would obey. */
export function shownName(name: string): string {
  return (name.length > 120 ? `${name.slice(0, 120)}…` : name).replace(/\p{Cc}/gu, '�');
}

/** The first few of a list that may be very long. */
export function listed(items: readonly string[], most = 12): Words {
  const first = items.slice(0, most).map(shownName);
  const more = items.length - first.length;
  return {
    en: first.join(', ') + (more > 0 ? ` and ${more} more` : ''),
    zh: first.join('、') + (more > 0 ? ` 等 ${items.length} 个` : ''),
  };
}

/** Parses JSON of a known form. `part` names it in the refusal. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | undefined,
  part: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  if (result.success) return result.output;
  const place = shownName([part, v.getDotPath(result.issues[0])].filter(Boolean).join('.'));
  throw damaged({ en: `"${place}" is missing or not valid`, zh: `“${place}”缺失或无效` });
}

/** Refuses a file that a later release wrote in a form that this one does not know. */
export function checkVersion(version: string, known: number): void {
  if (!/^[1-9]\d*$/.test(version)) throw damaged({ en: 'it has no format version', zh: '缺少格式版本号' });
  if (Number(version) <= known) return;
  throw new Problem('newer_file', {
    en: `The file has format version ${shownName(version)}, and this Glassformer reads up to version ${known}. Update Glassformer.`,
    zh: `文件的格式版本是 ${shownName(version)}，当前的 Glassformer 最高只支持版本 ${known}，请升级 Glassformer。`,
  });
}
