import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute, publicRoute } from '#server/platform/http/routes.ts';
import { sendCalendar } from '#server/platform/ical.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { countAttempt } from '#server/platform/throttle.ts';
import { byToken } from '#shared/features/client-links.ts';
import { linkedTripPath, tripIcsPath } from '#shared/features/trips.ts';
import { byId } from '#shared/fields.ts';
import { pdfPath } from '#shared/links.ts';
import { itineraryCalendar } from './itinerary-calendar.ts';
import { itineraryPdf } from './itinerary-pdf.ts';
import { requireTrip } from './read-trips.ts';
import { followTripLink } from './trip-link.ts';

const viewer = guards.needs('operations:view');

export const tripRoutes = [
  guardedRoute(viewer, { method: 'GET', url: pdfPath('trips', ':id') }, async (ctx, { params }, reply) => {
    const trip = await requireTrip(ctx, byId.parse(params).id);
    return sendPdf(reply, await itineraryPdf(ctx, trip), trip.number);
  }),
  guardedRoute(viewer, { method: 'GET', url: tripIcsPath(':id') }, async (ctx, { params }, reply) => {
    const trip = await requireTrip(ctx, byId.parse(params).id);
    return sendCalendar(reply, itineraryCalendar(trip), trip.number);
  }),
  publicRoute({ method: 'GET', url: linkedTripPath('pdf', ':token') }, async (ctx, { params }, reply) => {
    const trip = await followTripLink(ctx, byToken.parse(params).token);
    // Staff share the thread that draws it.
    await countAttempt(ctx, { key: `trip link pdf ${trip.id}`, attempts: 60, minutes: 15 });
    return sendPdf(reply, await itineraryPdf(ctx, trip), trip.number);
  }),
  publicRoute({ method: 'GET', url: linkedTripPath('ics', ':token') }, async (ctx, { params }, reply) => {
    const trip = await followTripLink(ctx, byToken.parse(params).token);
    return sendCalendar(reply, itineraryCalendar(trip), trip.number);
  }),
];
