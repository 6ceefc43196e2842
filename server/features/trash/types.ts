import type { Context } from '#server/platform/context.ts';
import { readPage, type Sort } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { formatDay, type Instant } from '#shared/days.ts';
import type { TrashType } from '#shared/features/trash.ts';
import { linkTo } from '#shared/links.ts';
import type { ListInput, Page } from '#shared/lists.ts';
import type { Permission } from '#shared/permissions.ts';
import { visibleEvents } from '../calendar/read-events.ts';
import { inManila } from '../calendar/series.ts';
import { restoreEvent } from '../calendar/trash-event.ts';
import { type CatalogueType, setTrashed } from '../catalogue/trash.ts';
import { clientsMatching, recordsMatching } from '../clients/client-search.ts';
import { CLIENT_REF } from '../clients/client-view.ts';
import { restorableContracts, restoreContract } from '../contracts/trash-contract.ts';
import { DOCUMENT_ROW } from '../documents/document-view.ts';
import { documentsMatching, visibleDocuments } from '../documents/read-documents.ts';
import { restoreDocument } from '../documents/trash-document.ts';
import { visibleEnquiries } from '../enquiries/read-enquiries.ts';
import { restoreEnquiry } from '../enquiries/trash-enquiry.ts';
import { tasksMatching, visibleTasks } from '../tasks/read-tasks.ts';
import { TASK_INCLUDE, taskView } from '../tasks/task-view.ts';
import { restoreTask } from '../tasks/trash-task.ts';
import { visibleTravellers } from '../travellers/read-travellers.ts';
import { restoreTraveller } from '../travellers/trash-traveller.ts';
import { visibleTrips } from '../trips/read-trips.ts';
import { restoreTrip } from '../trips/trash-trip.ts';
import { RESTORABLE_CLIENTS, restoreClient } from './trash-client.ts';
import { restorableQuotes, restoreQuote } from './trash-quote.ts';

export interface TrashItem {
  id: string;
  title: string;
  detail: string | null;
  /** Where it is found once restored. */
  url: string;
  trashedAt: Instant;
}

interface Trashable {
  label: string;
  /** To see it in the trash, and to restore it. */
  needs: Permission;
  list(ctx: Context, input: ListInput): Promise<Page<TrashItem>>;
  restore(ctx: Context, id: string): Promise<unknown>;
}

const LATEST_FIRST: Sort<'trashedAt'> = { field: 'trashedAt', type: 'time', order: 'desc' };

interface Source<Where, Row> {
  /** Matches only what is in the trash. */
  where: Where[];
  find(query: { where: { AND: Where[] }; take: number }): Promise<Row[]>;
  count(query: { where: { AND: Where[] } }): Promise<number>;
  view(row: Row): Pick<TrashItem, 'title' | 'detail' | 'url'>;
}

function trashPage<Where, Row extends { id: string; trashedAt: Date | null }>(
  input: ListInput,
  source: Source<Where, Row>,
): Promise<Page<TrashItem>> {
  return readPage(input, {
    ...source,
    sort: LATEST_FIRST,
    find: (query) => source.find(query) as Promise<(Row & { trashedAt: Date })[]>,
    view: (row) => ({ ...source.view(row), id: row.id, trashedAt: row.trashedAt.toISOString() }),
  });
}

const WITH_CLIENT = { include: { client: CLIENT_REF } } as const;

type Named = { id: string; name: string; trashedAt: Date | null };
type NamedWhere = { trashedAt: { not: null } } | { searchText: { contains: string } };

interface NamedTable {
  findMany(query: { where: { AND: NamedWhere[] }; take: number }): Promise<Named[]>;
  count(query: { where: { AND: NamedWhere[] } }): Promise<number>;
}

function inCatalogue(type: CatalogueType, label: string): Trashable {
  return {
    label,
    needs: 'operations:delete',
    restore: (ctx, id) => setTrashed(ctx, type, id, false),
    list({ db }, input) {
      const table: NamedTable = db[type];
      return trashPage<NamedWhere, Named>(input, {
        where: [
          { trashedAt: { not: null } },
          ...searchWords(input.search).map((word) => ({ searchText: word })),
        ],
        find: (query) => table.findMany(query),
        count: (query) => table.count(query),
        view: ({ id, name }) => ({ title: name, detail: null, url: linkTo[type](id) }),
      });
    },
  };
}

/** Everything that can be in the trash, in the order of the page's tabs. */
export const TRASH_TYPES: Record<TrashType, Trashable> = {
  client: {
    label: 'Clients',
    needs: 'crm:delete',
    restore: restoreClient,
    list: ({ db }, input) =>
      trashPage(input, {
        where: [RESTORABLE_CLIENTS, ...clientsMatching(input.search)],
        find: (query) => db.client.findMany({ ...query }),
        count: (query) => db.client.count(query),
        view: ({ id, name, email, phone }) => ({
          title: name,
          detail: email ?? phone,
          url: linkTo.client(id),
        }),
      }),
  },
  traveller: {
    label: 'Travellers',
    needs: 'crm:delete',
    restore: restoreTraveller,
    list: (ctx, input) =>
      trashPage(input, {
        where: [{ ...visibleTravellers(ctx), trashedAt: { not: null } }, ...recordsMatching(input.search)],
        find: (query) => ctx.db.traveller.findMany({ ...query, ...WITH_CLIENT }),
        count: (query) => ctx.db.traveller.count(query),
        view: ({ name, client }) => ({
          title: name,
          detail: `Travels with ${client.name}`,
          url: `${linkTo.client(client.id)}?tab=travellers`,
        }),
      }),
  },
  enquiry: {
    label: 'Enquiries',
    needs: 'crm:delete',
    restore: restoreEnquiry,
    list: ({ db }, input) =>
      trashPage(input, {
        where: [visibleEnquiries('trash'), ...recordsMatching(input.search)],
        find: (query) => db.enquiry.findMany({ ...query, ...WITH_CLIENT }),
        count: (query) => db.enquiry.count(query),
        view: ({ id, destination, client }) => ({
          title: destination,
          detail: client.name,
          url: linkTo.enquiry(id),
        }),
      }),
  },
  contract: {
    label: 'Draft contracts',
    needs: 'crm:delete',
    restore: restoreContract,
    list: (ctx, input) =>
      trashPage(input, {
        where: [restorableContracts(ctx), ...recordsMatching(input.search)],
        find: (query) => ctx.db.contract.findMany({ ...query, ...WITH_CLIENT }),
        count: (query) => ctx.db.contract.count(query),
        view: ({ id, number, title, client }) => ({
          title,
          detail: `${number} for ${client.name}`,
          url: linkTo.contract(id),
        }),
      }),
  },
  quote: {
    label: 'Draft quotes',
    needs: 'crm:delete',
    restore: restoreQuote,
    list: (ctx, input) =>
      trashPage(input, {
        where: [restorableQuotes(ctx), ...recordsMatching(input.search)],
        find: (query) => ctx.db.quote.findMany({ ...query, ...WITH_CLIENT }),
        count: (query) => ctx.db.quote.count(query),
        view: ({ id, number, title, client }) => ({
          title,
          detail: `${number} for ${client.name}`,
          url: linkTo.quote(id),
        }),
      }),
  },
  document: {
    label: 'Documents',
    needs: 'crm:delete',
    restore: restoreDocument,
    list: (ctx, input) =>
      trashPage(input, {
        where: [visibleDocuments(ctx, 'trash'), ...documentsMatching(input.search)],
        find: (query) => ctx.db.document.findMany({ ...query, ...DOCUMENT_ROW }),
        count: (query) => ctx.db.document.count(query),
        view: ({ id, title, client }) => ({ title, detail: client?.name ?? null, url: linkTo.document(id) }),
      }),
  },
  trip: {
    label: 'Trips',
    needs: 'operations:delete',
    restore: restoreTrip,
    list: (ctx, input) =>
      trashPage(input, {
        where: [{ ...visibleTrips(ctx), trashedAt: { not: null } }, ...recordsMatching(input.search)],
        find: (query) => ctx.db.trip.findMany({ ...query, ...WITH_CLIENT }),
        count: (query) => ctx.db.trip.count(query),
        view: ({ id, number, name, client }) => ({
          title: name,
          detail: client ? `${number} for ${client.name}` : number,
          url: linkTo.trip(id),
        }),
      }),
  },
  task: {
    label: 'Tasks',
    needs: 'operations:delete',
    restore: restoreTask,
    list: (ctx, input) =>
      trashPage(input, {
        where: [visibleTasks(ctx, 'trash'), ...tasksMatching(ctx, input.search)],
        find: (query) => ctx.db.task.findMany({ ...query, include: TASK_INCLUDE }),
        count: (query) => ctx.db.task.count(query),
        view: (task) => ({
          title: task.title,
          detail: taskView(ctx, task).client?.name ?? null,
          url: linkTo.task(task.id),
        }),
      }),
  },
  event: {
    label: 'Events',
    needs: 'operations:delete',
    restore: restoreEvent,
    list: (ctx, input) =>
      trashPage(input, {
        where: [
          visibleEvents(ctx, 'trash'),
          ...searchWords(input.search).map((word) => ({ searchText: word })),
        ],
        find: (query) => ctx.db.calendarEvent.findMany({ ...query }),
        count: (query) => ctx.db.calendarEvent.count(query),
        view: (event) => ({
          title: event.title,
          detail: formatDay(inManila(event, event.zone).startDate),
          url: linkTo.event(event.id),
        }),
      }),
  },
  service: inCatalogue('service', 'Services'),
  package: inCatalogue('package', 'Packages'),
  supplier: inCatalogue('supplier', 'Suppliers'),
};
