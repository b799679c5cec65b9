import { expect, test } from './support/fixtures.ts';
import { ALL_GAMES, playToEnd, scores, takeSeat } from './support/play.ts';
import type { Parlour } from './support/server.ts';

/** Answers each prompt with a move that brings the end nearer, and gives the final scores. */
async function typeToEnd(terminal: Parlour): Promise<number[] | undefined> {
  for (;;) {
    const { legal, scores } = await terminal.next('prompt', 'result');
    if (!legal) return scores;
    terminal.type(legal.find((action) => /^(score|stand|no)/.test(action)) ?? legal[0] ?? '');
  }
}

for (const game of ALL_GAMES) {
  test(`a browser and a terminal finish ${game} at one table`, async ({ visit, terminal }) => {
    const rounds = game === 'blackjack' ? ['--rounds', '3'] : [];
    const tom = terminal(
      'join',
      'SERVER',
      '--game',
      game,
      '--create',
      '--seats',
      '2',
      '--name',
      'Tom',
      ...rounds,
    );
    const page = await visit((await tom.next('seated')).url);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Tom invites you');
    await takeSeat(page, 'Ann');

    const [final] = await Promise.all([typeToEnd(tom), playToEnd(page)]);
    expect(await scores(page)).toEqual({ Tom: final?.[0], Ann: final?.[1] });
  });
}
