import './styles/tokens.css';
import './styles/base.css';
import './styles/older.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { fillGaps, isTooOld } from './lib/older';
import { place, startRouter } from './lib/router.svelte';
import { allowSound } from './lib/sound';
import { loadAllMessages, loadLanguage } from './lib/text.svelte';
import { keepUnsavedName } from './net/calls';
import { followOtherTabs, settle } from './net/identity.svelte';

const RETRY_MS = 2000;

/** Without its catalogue the app has no words, not even for an error, so it keeps asking, and likewise for its player. */
async function start(): Promise<void> {
  try {
    await fillGaps();
    await Promise.all([place().path === '' ? loadLanguage() : loadAllMessages(), settle()]);
  } catch {
    document.getElementById('unreachable')?.removeAttribute('hidden');
    setTimeout(start, RETRY_MS);
    return;
  }
  document.getElementById('unreachable')?.remove();
  startRouter();
  allowSound();
  followOtherTabs();
  mount(App, { target: document.body });
  void keepUnsavedName();
}

if (!isTooOld()) {
  document.getElementById('too-old')?.remove();
  void start();
}
