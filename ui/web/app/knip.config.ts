/** Finds unused files, exports and packages. */
import type { KnipConfig } from 'knip';

const SCRIPT = /<script\b((?:"[^"]*"|[^">])*)>([^]*?)<\/script>/g;

/** What an instance exports is reached through `bind:this`, and never imported. */
const asModule = ([, attributes = '', script = '']: string[]): string =>
  attributes.includes(' module') ? script : script.replaceAll(/^\s*export /gm, '');

/** Knip's own reader of components misses what they import on demand. */
const scriptsOf = (component: string): string => [...component.matchAll(SCRIPT)].map(asModule).join('\n');

export default {
  entry: ['src/service-worker.ts'],
  ignore: ['src/generated/**'],
  ignoreExportsUsedInFile: true,
  compilers: { svelte: scriptsOf },
} satisfies KnipConfig;
