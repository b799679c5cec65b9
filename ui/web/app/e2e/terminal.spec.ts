import { expect, test } from './support/fixtures.ts';
import { ALL_GAMES, playToEnd, scores, takeSeat } from './support/play.ts';
import { typeToEnd } from './support/server.ts';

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
