import './styles/tokens.css';
import './styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { startRouter } from './lib/router.svelte';
import { allowSound } from './lib/sound';
import { loadLanguage } from './lib/text.svelte';

const RETRY_MS = 2000;

/** Without its catalogue the app has no words, not even for an error, so it keeps asking. */
async function start(): Promise<void> {
  try {
    await loadLanguage();
  } catch {
    document.getElementById('unreachable')?.removeAttribute('hidden');
    setTimeout(start, RETRY_MS);
    return;
  }
  document.getElementById('unreachable')?.remove();
  startRouter();
  allowSound();
  mount(App, { target: document.body });
}

void start();
