/** Whole seconds until a moment by `performance.now`, while there is one. Make it during set-up. */
export function countdown(deadline: () => number | undefined): () => number | undefined {
  let seconds = $state<number>();
  $effect(() => {
    const end = deadline();
    const read = () => (seconds = end && Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    read();
    if (end === undefined) return;
    const timer = setInterval(read, 1000);
    return () => clearInterval(timer);
  });
  return () => seconds;
}
