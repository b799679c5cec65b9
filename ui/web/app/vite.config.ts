import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { catalogues } from './plugins/catalogues.ts';
import { compress } from './plugins/compress.ts';
import { olderCss } from './plugins/older-css.ts';

const server = process.env.PARLOUR_SERVER ?? 'http://127.0.0.1:8080';

export default defineConfig({
  // Relative addresses follow the page's <base>, which the server sets to a proxy's prefix.
  base: './',
  plugins: [svelte(), catalogues(), compress()],
  css: { postcss: { plugins: [olderCss] } },
  build: {
    target: ['safari15', 'ios15', 'chrome108', 'firefox101'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: ['index.html', 'src/service-worker.ts'],
      // A service worker's scope is its own folder, and its address must never change.
      output: {
        entryFileNames: ({ name }) => (name === 'service-worker' ? '[name].js' : 'assets/[name]-[hash].js'),
      },
    },
    chunkSizeWarningLimit: 700,
  },
  server: { host: '127.0.0.1', proxy: { '^/(api/|ws)': { target: server, ws: true } } },
});
