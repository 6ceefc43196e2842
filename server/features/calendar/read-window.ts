import type { Context } from '#server/platform/context.ts';
import { type Layer, LAYER_PERMISSIONS, LAYERS, type WindowInput } from '#shared/features/calendar.ts';
import { can } from '#shared/permissions.ts';
import { birthdaysLayer } from './birthdays.ts';
import type { LayerItems } from './calendar-item.ts';
import { eventsLayer } from './events-layer.ts';
import type { Window } from './expand.ts';
import { holidaysLayer, paymentsLayer, tasksLayer, tripsLayer } from './layers.ts';

const READERS: Record<Layer, (ctx: Context, window: Window) => Promise<LayerItems>> = {
  events: eventsLayer,
  trips: tripsLayer,
  tasks: tasksLayer,
  payments: paymentsLayer,
  birthdays: birthdaysLayer,
  holidays: holidaysLayer,
};

/** Everything on these days, in the layers asked for that the actor may see. */
export async function readWindow(ctx: Context, { from, to, layers }: WindowInput): Promise<LayerItems> {
  const wanted = LAYERS.filter(
    (layer) => (layers?.includes(layer) ?? true) && can(ctx.actor, LAYER_PERMISSIONS[layer]),
  );
  const read = await Promise.all(wanted.map((layer) => READERS[layer](ctx, { from, to })));
  return {
    items: read
      .flatMap(({ items }) => items)
      .toSorted((a, b) =>
        `${a.startDate}${a.startTime ?? ''}`.localeCompare(`${b.startDate}${b.startTime ?? ''}`),
      ),
    capped: read.flatMap(({ capped }) => capped),
  };
}
