import type { Upload } from '../../generated/coach';
import { ApiFault } from '../../net/api';

export const MOST_MEBIBYTES = 8;

function base64(bytes: Uint8Array): string {
  // Too many arguments in one call would overflow the stack.
  const PIECE = 0x4000;
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE)
    text += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(text);
}

/** Files as the server takes them. Too much is refused before any is read. */
export async function uploadsOf(files: readonly File[]): Promise<Upload[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEBIBYTES << 20) {
    throw new ApiFault({ code: 'study-files-too-large', args: { max: `${MOST_MEBIBYTES}` } });
  }
  return encoded(files);
}

export function encoded(files: readonly File[]): Promise<Upload[]> {
  const read = async (file: File) => ({
    name: file.name,
    base64: base64(new Uint8Array(await file.arrayBuffer())),
  });
  return Promise.all(files.map(read)).catch(() => {
    throw new ApiFault({ code: 'study-file-unreadable' });
  });
}
