/** The array methods of ES2023, as far as the pages use them. */

type Test = (item: unknown, index: number) => unknown;

const METHODS = {
  findLast(this: unknown[], test: Test) {
    return this[this.findLastIndex(test)];
  },
  findLastIndex(this: unknown[], test: Test) {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index)) index--;
    return index;
  },
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...change: Parameters<unknown[]['splice']>) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(this: unknown[], index: number, item: unknown) {
    const copy = [...this];
    copy[index < 0 ? index + copy.length : index] = item;
    return copy;
  },
};

export function addArrayMethods(): void {
  for (const [name, value] of Object.entries(METHODS)) {
    if (name in Array.prototype) continue;
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
  }
}
