/**
 * What Safari 15 lacks and the bundler can't lower: container units, container queries and `color-mix()`.
 * Newer browsers draw exactly what the source says. `src/lib/older/containers.ts` is the other half.
 */
import type { AtRule, Declaration, Helpers, Plugin } from 'postcss';

const NO_CONTAINERS = 'not (container-type: inline-size)';
const NO_MIXING = 'not (color: color-mix(in srgb, red, red))';
const MIX = /^color-mix\(in srgb, (.+) (\d+)%, (.+)\)$/;
const WIDTH_TEST = /^[\w-]*\s*\(((?:min-|max-)?width(?::| [<>]=?)) ([\d.]+)rem\)$/;
/** What a page's gutters take from the window's width. */
const GUTTERS_REM = 2;

/** Falls back on the colour that there is more of. */
function addUnmixed(declaration: Declaration, { AtRule, Rule }: Helpers): void {
  const [, first, share, second] = MIX.exec(declaration.value) ?? [];
  const { parent } = declaration;
  if (!first || !second || !(parent instanceof Rule)) {
    throw declaration.error('For Safari 15, write this as the whole value: color-mix(in srgb, A 40%, B).');
  }
  const unmixed = declaration.clone({ value: Number(share) >= 50 ? first : second });
  const rule = parent.clone().removeAll().append(unmixed);
  parent.after(new AtRule({ name: 'supports', params: NO_MIXING }).append(rule));
}

/** Falls back on the window's width. */
function addMediaQuery(query: AtRule, { AtRule }: Helpers): void {
  const [, test, rem] = WIDTH_TEST.exec(query.params) ?? [];
  if (!rem) throw query.error('For Safari 15, test a container for one width, in rem.');
  const media = query.clone({ name: 'media', params: `(${test} ${Number(rem) + GUTTERS_REM}rem)` });
  query.after(new AtRule({ name: 'supports', params: NO_CONTAINERS }).append(media));
}

function lower(declaration: Declaration, helpers: Helpers): void {
  const { prop, value } = declaration;
  if (/\dcq(h|i|b|min|max)\b/.test(value))
    throw declaration.error('For Safari 15, use no container unit but cqw.');
  if (prop !== '--cqw') declaration.value = value.replaceAll(/(-?[\d.]+)cqw\b/g, 'calc($1 * var(--cqw))');
  if (prop === 'container' || prop === 'container-type') declaration.after('--is-container: 1');
  if (value.includes('color-mix(')) addUnmixed(declaration, helpers);
}

export const olderCss: Plugin = {
  postcssPlugin: 'parlour-older-css',
  Once(root, helpers) {
    root.walkDecls((declaration) => lower(declaration, helpers));
    root.walkAtRules('container', (query) => addMediaQuery(query, helpers));
  },
};
