/** The main jobs in Firefox and in WebKit, on a narrow screen. */
import { expect, test } from './support/fixtures.ts';
import { Processes } from './support/remote/browser.ts';
import { startFirefox } from './support/remote/firefox.ts';
import { Person } from './support/remote/person.ts';
import { startWebKit } from './support/remote/webkit.ts';
import { typeToEnd, type Parlour, type Server } from './support/server.ts';

const RESULT = 'section[data-result]';
const SUBMIT = 'form [type="submit"]';

async function playOthelloAndReviewIt(person: Person, site: string) {
  await person.visit(`${site}new/othello?with=computer`);
  await person.press(SUBMIT);
  await person.sees('[data-turn]', /Your turn/);
  await person.playUntil('[data-count="X"]', /^\s*([3-9]|\d\d)/);
  await person.inspect('othello');
  await person.press('button', 'Resign');
  await person.sees('dialog[open]', /Resign/);
  await person.inspect('dialog');
  await person.press('dialog button', 'Resign');
  await person.press('a', 'Review');
  await person.sees('[data-ledger]', /You /);
  await person.inspect('review');
}

async function acceptAnInvitationToBlackjack(person: Person, host: Parlour) {
  await person.visit((await host.next('seated')).url ?? '');
  await person.sees('h1', /Tom invites you/);
  await person.press('main input');
  await person.type('Ann');
  await person.inspect('invitation');
  await person.press('button', 'Take a seat');
  await Promise.all([typeToEnd(host), person.playUntil(RESULT)]);
  await person.sees(RESULT, /Ann[^]*Deal verified/);
  await person.inspect('blackjack');
}

async function playYahtzeeAcrossAReloadAndACrash(person: Person, server: Server) {
  await person.visit(`${server.url}new/yahtzee?with=computer`);
  await person.press(SUBMIT);
  await person.sees('[data-turn]', /Your turn/);
  await person.press('[data-die]');
  await person.inspect('yahtzee');
  await person.visit(await person.run(() => location.href));
  await person.sees('[data-turn]', /Your turn/);
  await server.crashAndRestart();
  await person.playUntil(RESULT);
  await person.sees(RESULT, /Deal verified/);
  await person.inspect('result');
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} plays the three games, joins a friend and reviews`, async ({ server, terminal }) => {
    test.slow();
    const processes = new Processes();
    try {
      const person = new Person(await start(processes));
      await person.visit(server.url);
      await person.sees('main', /Othello[^]*Blackjack[^]*Yahtzee/);
      expect(await person.read('body')).not.toContain('too old');
      await person.inspect('home');
      await person.run(() => {
        localStorage.setItem('parlour.pace', '"instant"');
        localStorage.setItem('parlour.level', '1');
      });

      const table = '--game blackjack --create --seats 2 --rounds 2 --name Tom';
      await acceptAnInvitationToBlackjack(person, terminal('join', 'SERVER', ...table.split(' ')));
      await playOthelloAndReviewIt(person, server.url);
      await playYahtzeeAcrossAReloadAndACrash(person, server);

      await person.visit(`${server.url}history`);
      await person.sees('main', /Yahtzee[^]*Othello[^]*Blackjack/);
      await person.inspect('history');
      await person.browser.close();
    } finally {
      await processes.stop();
    }
  });
}
