import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { readCatalogue } from '../../plugins/catalogues.ts';

/** Words a message as a page in that language does. */
export function wordsIn(locale: string): (id: string, args?: Record<string, FluentVariable>) => string {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(readCatalogue(locale)));
  return (id, args) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id, args);
}
