/** Long enough for any browser to have started reading the file. */
const KEEP_MS = 60_000;

/** Saves a file to the reader's downloads. */
export function download(name: string, contents: Blob | Uint8Array | string): void {
  const url = URL.createObjectURL(contents instanceof Blob ? contents : new Blob([contents as BlobPart]));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_MS);
}
