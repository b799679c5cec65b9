import { launchOptions, PLAIN_HOST } from './support/browser.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ launchOptions: launchOptions({ showsNotices: true }) });

test('Settings says why plain HTTP has no notices, and the worker shows one a game', async ({
  visit,
  server,
}) => {
  const plain = await visit(`${server.url.replace('127.0.0.1', PLAIN_HOST)}settings`, { size: 'phone' });
  await expect(plain.getByText('only over HTTPS')).toBeVisible();

  const page = await visit('settings', { permissions: ['notifications'] });
  const browser = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    browser.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [one] }) => one && resolve(one.registrationId),
    ),
  );
  await browser.send('ServiceWorker.enable');
  const started = page.context().waitForEvent('serviceworker');
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('service-worker.js');
    await navigator.serviceWorker.ready;
  });
  // Chromium forgets a notice if the list is read while it is being shown, so the worker says when it is done.
  const worker = await started;
  const done = await worker.evaluateHandle(() => {
    const { registration } = globalThis as unknown as { registration: ServiceWorkerRegistration };
    const show = registration.showNotification.bind(registration);
    const bodies: unknown[] = [];
    registration.showNotification = async (title, options) => {
      await show(title, options);
      bodies.push(options?.body);
    };
    return bodies;
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
    );
  for (const body of ['first', 'second']) {
    const data = JSON.stringify({ title: 'Othello', body, path: 't/one' });
    await browser.send('ServiceWorker.deliverPushMessage', {
      origin: server.url,
      registrationId: await registered,
      data,
    });
    await expect.poll(() => done.jsonValue()).toContain(body);
    await expect.poll(shown).toEqual([body]);
  }
});
