/** The library's routes. */
import type { Upload } from '../../generated/coach';
import type {
  Exploration,
  ImportProgress,
  LibraryContents,
  LibraryPlayer,
  OpeningLine,
  OpeningLines,
} from '../../generated/library';
import { ApiFault, request } from '../../net/api';
import { get, patiently } from '../api';

const JSON_BODY = { 'content-type': 'application/json' };

const send = (method: string, path: string, body?: unknown) =>
  patiently(() => request(path, { method, headers: JSON_BODY, body: JSON.stringify(body) }));

export const libraryContents = (signal: AbortSignal) => get<LibraryContents>('api/library', signal);
export const explore = (query: string, signal: AbortSignal) =>
  get<Exploration>(`api/library/explore?${query}`, signal);
export const playersLike = (name: string, signal: AbortSignal) =>
  get<LibraryPlayer[]>(`api/library/players?${new URLSearchParams({ name })}`, signal);
export const removeCollection = (id: string) => send('DELETE', `api/library/collections/${id}`);

export const openingLines = (signal: AbortSignal) => get<OpeningLines>('api/lines', signal);
export const addLine = (line: OpeningLine) => send('POST', 'api/lines', line);
export const removeLine = ({ seat, moves }: OpeningLine) =>
  send('DELETE', `api/lines?seat=${seat}&moves=${moves}`);

export type Imported = Extract<ImportProgress, { type: 'done' }>;

/** Sends a file of games, and tells `onprogress` of each line of the answer as it comes. */
export async function importFile(
  files: Upload[],
  club: boolean,
  onprogress: (progress: ImportProgress) => void,
): Promise<Imported> {
  const reader = (await send('POST', 'api/library/collections', { files, club })).body?.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (;;) {
    const piece = await reader?.read();
    if (!piece?.value) throw new ApiFault({ code: 'web-unreachable' });
    const lines = (unfinished + decoder.decode(piece.value, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    for (const progress of lines.map((line) => JSON.parse(line) as ImportProgress)) {
      if (progress.type === 'failed') throw new ApiFault(progress.refusal);
      if (progress.type === 'done') return progress;
      onprogress(progress);
    }
  }
}
