const REVOKE_AFTER_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** Offers the file on the share sheet where there is one, and otherwise downloads it. False if the player cancels. */
export async function shareOrDownload(file: File): Promise<boolean> {
  if (navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return false;
    }
  }
  download(file);
  return true;
}

/** Hands the files over one by one. False if the player cancels any. */
export async function shareOrDownloadAll(files: readonly File[]): Promise<boolean> {
  for (const file of files) if (!(await shareOrDownload(file))) return false;
  return true;
}
