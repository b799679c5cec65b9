/** Finds unused files, exports and packages. */
import type { KnipConfig } from 'knip';

/** Knip's own reader of components misses what they import on demand. */
const scriptsOf = (component: string): string =>
  [...component.matchAll(/<script\b(?:"[^"]*"|[^">])*>([^]*?)<\/script>/g)]
    .map(([, script]) => script)
    .join('\n');

export default {
  entry: ['src/service-worker.ts'],
  ignore: ['src/generated/**'],
  ignoreExportsUsedInFile: true,
  compilers: { svelte: scriptsOf },
} satisfies KnipConfig;
