import featureOrder from '../feature-order.json' with { type: 'json' };
import type { Import } from './read.ts';

export const MAY_IMPORT: Record<string, string[]> = {
  cli: ['worker', 'server', 'shared'],
  worker: ['server', 'shared'],
  server: ['shared'],
  web: ['shared'],
  shared: [],
};

const ROUTER = 'server/app.ts';
const KNOW_NO_FEATURE = ['server/platform/', 'server/integrations/', 'web/ui/'];
const ORDER_FILE = 'scripts/feature-order.json';

const layerOf = (path: string): string => path.split('/')[0] ?? '';
const featureOf = (path: string): string | undefined => /^(?:server|web)\/features\/([^/]+)/.exec(path)?.[1];

export function placementProblem(file: string): string | null {
  const feature = featureOf(file);
  return feature && !featureOrder.includes(feature)
    ? `the feature "${feature}" is not in ${ORDER_FILE}`
    : null;
}

export function importProblem(file: string, { target, typeOnly }: Import): string | null {
  const [from, to] = [layerOf(file), layerOf(target)];
  if (from === 'web' && target === ROUTER)
    return typeOnly ? null : 'web may take the router only by `import type`';
  if (from !== to && !MAY_IMPORT[from]?.includes(to)) return `${from} may not import from ${to}`;

  const [own, other] = [featureOf(file), featureOf(target)];
  const neutral = KNOW_NO_FEATURE.find((folder) => file.startsWith(folder));
  if (neutral && (other || target === ROUTER)) return `${neutral} must know no feature`;
  if (own && target === ROUTER) return 'a feature may not import the router, which holds every feature';
  if (own && other && featureOrder.indexOf(other) > featureOrder.indexOf(own)) {
    return `${own} stands before ${other} in ${ORDER_FILE}, so may not import from it`;
  }
  return null;
}
