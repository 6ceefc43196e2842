/** An idempotency key. `crypto.randomUUID` is missing on a plain http origin, such as an office network's. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
