/** Which browsers can run the pages, and what the older of them are sent besides. */

/** Safari 15.4, Chrome 108 and Firefox 101 brought this unit. `styles/older.css` asks the same. */
export const isTooOld = (): boolean => !CSS.supports('height: 1dvh');

export async function fillGaps(): Promise<void> {
  if (typeof [].toSorted !== 'function') (await import('./arrays')).addArrayMethods();
  if (!CSS.supports('container-type: inline-size')) (await import('./containers')).measureContainers();
}
