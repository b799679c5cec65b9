/** 32 random bytes in hex. Unlike the rest of `crypto`, this source is there on plain HTTP too. */
export function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
