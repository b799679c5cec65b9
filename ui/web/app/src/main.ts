import './styles/tokens.css';
import './styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { allowSound } from './lib/sound';
import { loadLanguage } from './lib/text.svelte';

allowSound();
await loadLanguage();
mount(App, { target: document.body });
