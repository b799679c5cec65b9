/** Below this a clock shows tenths, so that colour is not the only sign of hurry. */
export const LOW_MS = 10_000;

export function clockFace(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (value: number) => String(value % 60).padStart(2, '0');
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  const tenths = millis < LOW_MS ? `.${Math.floor(millis / 100) % 10}` : '';
  return `${minutes}:${two(seconds)}${tenths}`;
}
