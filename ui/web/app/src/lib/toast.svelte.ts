const SHOWN_MS = 6000;

let message = $state('');
let timer: ReturnType<typeof setTimeout> | undefined;

export const toastText = (): string => message;

/** Shows a sentence for a few seconds, and reads it aloud. Empty text takes it away. */
export function toast(text: string): void {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => (message = ''), SHOWN_MS);
}
