import type { ImportProgress } from '../../generated/library';
import type { Refusal } from '../../lib/wording';
import { ApiFault, refusalOf } from '../../net/api';
import { type Chosen, holdsNames, withFiles } from '../files/chosen';
import { encoded } from '../files/uploads';
import { type Imported, importFile } from './api';

export const MOST_MEBIBYTES = 32;

export interface Outcome {
  file: string;
  imported?: Imported;
  fault?: Refusal;
}

/** Sends files to the library one after another. There is one for the whole app, so that it outlasts its page. */
class Importing {
  chosen = $state.raw<Chosen>({ games: [], names: [] });
  outcomes = $state.raw<Outcome[]>([]);
  /** The file that is on its way. */
  current = $state.raw<{ file: string; progress?: ImportProgress }>();
  /** Rises whenever the library has changed. */
  changes = $state(0);

  /** Names that come after their games have those sent again, and they then take the nameless ones' place. */
  async add(files: File[], club: boolean): Promise<void> {
    if (this.current || files.length === 0) return;
    const { games, names } = withFiles(this.chosen, files);
    const isWthor = ({ name }: File) => /\.wtb$/i.test(name);
    this.chosen = { games: files.every(holdsNames) ? games.filter(isWthor) : games, names };
    this.outcomes = [];
    for (const file of this.chosen.games) {
      this.current = { file: file.name };
      const outcome = await this.#send(file, club).then(
        (imported) => ({ imported }),
        (error: unknown) => ({ fault: refusalOf(error) }),
      );
      this.outcomes = [...this.outcomes, { file: file.name, ...outcome }];
    }
    this.current = undefined;
    this.changes++;
  }

  async #send(file: File, club: boolean): Promise<Imported> {
    if (file.size > MOST_MEBIBYTES << 20) {
      throw new ApiFault({ code: 'library-file-too-large', args: { max: `${MOST_MEBIBYTES}` } });
    }
    const uploads = await encoded([file, ...this.chosen.names]);
    return importFile(uploads, club, (progress) => (this.current = { file: file.name, progress }));
  }

  /** After a removal, so that adding names does not bring the file back. */
  noteRemoval(): void {
    this.chosen = { ...this.chosen, games: [] };
    this.outcomes = [];
    this.changes++;
  }
}

export const importing = new Importing();
