/** `58.2` → `58.20`, as pesos are written. */
export function withCentavos(text: string): string {
  const [whole, fraction = ''] = text.split('.');
  return `${whole}.${fraction.padEnd(2, '0')}`;
}
