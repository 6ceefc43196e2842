// Written by hand from the role matrix, and never from the router: it is what the router is checked against.

const ADMIN = 'admin';
const MANAGERS = 'admin manager';
const AGENTS = `${MANAGERS} staff`;
const FINANCE = `${MANAGERS} accountant bookkeeper`;
const FINANCE_DELETE = `${MANAGERS} accountant`;
const EXPORTERS = `${MANAGERS} accountant bookkeeper`;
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
  'auth.checkInvitation': ANYONE,
  'auth.signUp': ANYONE,
  'auth.requestRecovery': ANYONE,
  'auth.checkResetLink': ANYONE,
  'auth.resetPassword': ANYONE,
  'auth.checkEmailLink': ANYONE,
  'auth.confirmEmail': ANYONE,

  'auth.touch': SIGNED_IN,
  'auth.draftKey': SIGNED_IN,

  'users.create': ADMIN,
  'users.list': ADMIN,
  'users.get': ADMIN,
  'users.setRoles': ADMIN,
  'users.openWork': ADMIN,
  'users.handOver': ADMIN,
  'users.deactivate': ADMIN,
  'users.reactivate': ADMIN,
  'roles.matrix': ADMIN,
  'roles.saveMatrix': ADMIN,
  'users.directory': SIGNED_IN,

  'invitations.list': ADMIN,
  'invitations.create': ADMIN,
  'invitations.renew': ADMIN,
  'invitations.revoke': ADMIN,
  'accounts.withTwoStep': ADMIN,
  'accounts.makeResetLink': ADMIN,
  'accounts.setEmail': ADMIN,
  'accounts.turnOffTwoStep': ADMIN,

  'profile.get': SIGNED_IN,
  'profile.rename': SIGNED_IN,
  'profile.removeAvatar': SIGNED_IN,
  'profile.changePassword': SIGNED_IN,
  'profile.changeEmail': SIGNED_IN,
  'profile.beginTwoStep': SIGNED_IN,
  'profile.finishTwoStep': SIGNED_IN,
  'profile.renewRecoveryCodes': SIGNED_IN,
  'profile.turnOffTwoStep': SIGNED_IN,
  'profile.sessions': SIGNED_IN,
  'profile.endSession': SIGNED_IN,
  'profile.endOtherSessions': SIGNED_IN,

  'notifications.list': SIGNED_IN,
  'notifications.unreadCount': SIGNED_IN,
  'notifications.markRead': SIGNED_IN,
  'notifications.markAllRead': SIGNED_IN,
  'notifications.delete': SIGNED_IN,

  'emails.list': AGENTS,
  'emails.send': AGENTS,

  'mail.setUp': ADMIN,
  'mail.save': ADMIN,
  'mail.turnOff': ADMIN,
  'mail.sendTest': ADMIN,
  'mail.deliveries': ADMIN,
  'mail.resend': ADMIN,

  'settings.agency': `${OFFICE} developer`,
  'settings.updateAgency': MANAGERS,
  'settings.removeLogo': MANAGERS,

  'clients.list': OFFICE,
  'clients.get': OFFICE,
  'clients.tags': OFFICE,
  'clients.create': AGENTS,
  'clients.update': AGENTS,
  'clients.addNote': AGENTS,
  'clients.logCall': AGENTS,
  'clients.setFollowUp': AGENTS,
  'clients.finishFollowUp': AGENTS,

  'travellers.list': OFFICE,
  'travellers.get': OFFICE,
  'travellers.create': AGENTS,
  'travellers.update': AGENTS,
  'travellers.revealPassport': AGENTS,
  'travellers.trash': MANAGERS,
  'travellers.restore': MANAGERS,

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

  'enquiries.board': OFFICE,
  'enquiries.list': OFFICE,
  'enquiries.get': OFFICE,
  'enquiries.create': AGENTS,
  'enquiries.update': AGENTS,
  'enquiries.move': AGENTS,
  'enquiries.trash': MANAGERS,
  'enquiries.restore': MANAGERS,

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

  'health.get': OFFICE,
  'health.settings': `${OFFICE} developer`,
  'health.updateSettings': MANAGERS,
  'clientLists.counts': OFFICE,
  'clientLists.saved': OFFICE,
  'clientLists.save': OFFICE,
  'clientLists.rename': OFFICE,
  'clientLists.delete': OFFICE,
  'clientLists.tag': AGENTS,
  'clientLists.assign': AGENTS,
  'clientLists.rate': AGENTS,

  'clientOverview.summary': OFFICE,
  'clientOverview.timeline': OFFICE,
  'clientOverview.addRecordNote': OFFICE,

  'clients.previewMerge': AGENTS,
  'clients.merge': AGENTS,
  'clients.whereabouts': OFFICE,
  'duplicates.lookAlikes': OFFICE,
  'duplicates.counts': AGENTS,
  'duplicates.list': AGENTS,
  'duplicates.dismiss': AGENTS,
  'duplicates.reopen': AGENTS,
  'clients.trash': MANAGERS,
  'quotes.trash': MANAGERS,
  'trash.types': MANAGERS,
  'trash.list': MANAGERS,
  'trash.restore': MANAGERS,
  'privacy.planErasure': ADMIN,
  'privacy.erase': ADMIN,

  'clientLinks.settings': SIGNED_IN,
  'clientLinks.updateSettings': ADMIN,

  'search.global': SIGNED_IN,
  'search.types': SIGNED_IN,

  'dashboard.summary': SIGNED_IN,

  'jobs.run': ADMIN,
};

export const ROUTES: Record<string, string> = {
  'GET /healthz': ANYONE,
  'POST /files/avatars': SIGNED_IN,
  'GET /files/avatars/:id': SIGNED_IN,
  'POST /files/logo': MANAGERS,
  'GET /files/logo/:id': ANYONE,
  'POST /files/exports/clients': EXPORTERS,
  'POST /files/exports/enquiries': EXPORTERS,
  'POST /files/exports/quotes': EXPORTERS,
  'POST /files/exports/bookings': EXPORTERS,
  'POST /files/exports/invoices': EXPORTERS,
  'POST /files/exports/payments': EXPORTERS,
  'GET /files/clients/:id/data': MANAGERS,
  'POST /files/imports': AGENTS,
  'GET /files/imports/:id/rejected': AGENTS,
};
