// Written by hand from the role matrix, and never from the router: it is what the router is checked against.

const ADMIN = 'admin';
const MANAGERS = 'admin manager';
const AGENTS = `${MANAGERS} staff`;
const FINANCE = `${MANAGERS} accountant bookkeeper`;
const FINANCE_DELETE = `${MANAGERS} accountant`;
const OFFICE = `${AGENTS} accountant bookkeeper`;
const SIGNED_IN = `${OFFICE} developer guest`;
const ANYONE = `${SIGNED_IN} nobody`;

/** Who gets past each procedure's guard. Which records they then reach is tested with each feature. */
export const PROCEDURES: Record<string, string> = {
  'auth.me': ANYONE,
  'auth.signIn': ANYONE,
  'auth.signOut': ANYONE,
  'auth.checkSetUpLink': ANYONE,
  'auth.setUp': ANYONE,

  'users.create': ADMIN,

  'notifications.list': SIGNED_IN,
  'notifications.unreadCount': SIGNED_IN,
  'notifications.markRead': SIGNED_IN,
  'notifications.markAllRead': SIGNED_IN,
  'notifications.delete': SIGNED_IN,

  'emails.list': AGENTS,
  'emails.send': AGENTS,

  'clients.list': OFFICE,
  'clients.get': OFFICE,
  'clients.create': AGENTS,
  'clients.update': AGENTS,
  'clients.addNote': AGENTS,

  'imports.list': AGENTS,
  'imports.get': AGENTS,
  'imports.preview': AGENTS,
  'imports.rows': AGENTS,
  'imports.start': AGENTS,
  'imports.resume': AGENTS,
  'imports.discard': AGENTS,
  'imports.undo': AGENTS,

  'suppliers.list': OFFICE,
  'suppliers.create': OFFICE,

  'quotes.list': OFFICE,
  'quotes.get': OFFICE,
  'quotes.create': AGENTS,
  'quotes.update': AGENTS,
  'quotes.decline': AGENTS,
  'quotes.accept': AGENTS,

  'bookings.list': OFFICE,
  'bookings.get': OFFICE,
  'bookings.confirm': AGENTS,

  'invoices.list': FINANCE,
  'invoices.get': OFFICE,
  'invoices.ofBooking': OFFICE,
  'invoices.create': FINANCE,
  'invoices.createFromBooking': OFFICE,
  'invoices.createFromQuote': OFFICE,
  'invoices.issue': OFFICE,
  'invoices.void': FINANCE_DELETE,

  'payments.list': FINANCE,
  'payments.get': OFFICE,
  'payments.ofBooking': OFFICE,
  'payments.record': OFFICE,
  'payments.verify': FINANCE,
  'payments.reject': FINANCE,
  'payments.void': FINANCE_DELETE,

  'clientOverview.summary': OFFICE,
  'clientOverview.timeline': OFFICE,
  'clientOverview.addRecordNote': OFFICE,

  'search.global': SIGNED_IN,
  'search.types': SIGNED_IN,

  'dashboard.summary': SIGNED_IN,

  'jobs.run': ADMIN,
};

export const ROUTES: Record<string, string> = {
  'GET /healthz': ANYONE,
  'POST /files/imports': AGENTS,
  'GET /files/imports/:id/rejected': AGENTS,
};
