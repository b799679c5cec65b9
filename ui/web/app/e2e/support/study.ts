/** Games and a position for the study pages. */
import type { Page } from '@playwright/test';
import { nameFile, yearFile } from './wthor.ts';

/** Black wins by 4 with g1, and loses by 14 with h2. */
export const ENDING = '-OOOO----XOOOO--XXXXOOO-OXXXOOOOXXXOXOO-XXOXOXO-XXXOOOO-OOOOOOO- X';

/** With White, Zoé always answers f5 with the rare f4. */
const FILES = {
  'WTH_2026.wtb': yearFile([
    { players: [0, 1], score: 40, moves: 'f5d6c3d3c4f4' },
    { players: [1, 0], score: 20, moves: 'c4e3f6e6f5c5' },
    { players: [2, 1], score: 32, moves: 'f5d6c5f4e3' },
    { players: [0, 2], score: 12, moves: 'f5f4e3f6d3e2' },
    { players: [1, 2], score: 30, moves: 'f5f4e3f6d3e2f2' },
  ]),
  'WTH.JOU': nameFile(20, ['Lee Ann', 'Okada Ken', 'Durand Zoé']),
  'WTH.TRN': nameFile(26, ['Club night']),
};

export const choose = (page: Page, ...names: (keyof typeof FILES)[]): Promise<void> =>
  page
    .locator('[type="file"]')
    .setInputFiles(
      names.map((name) => ({ name, mimeType: 'application/octet-stream', buffer: FILES[name] })),
    );
