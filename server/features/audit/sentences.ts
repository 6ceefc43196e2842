import { RECORD_NOUNS } from '#shared/features/audit.ts';

/** What follows the record's noun, where the second half of the type would not read well. */
const ACTS: Partial<Record<string, string>> = {
  updated: 'changed',
  trashed: 'moved to the trash',
  noted: 'note added',
  reminded: 'reminder sent',
  checklist_applied: 'checklist added',
};

const SENTENCES: Partial<Record<string, string>> = {
  'backup.sending_resumed': 'Sending resumed after a restore',
  'counter.raised': 'Numbering moved on',
  'booking.updated': 'Booking details changed',
  'booking.rescheduled': 'Booking dates changed',
  'booking.traveller_added': 'Travellers added to a booking',
  'booking.traveller_updated': 'Visa or passport status changed',
  'booking.traveller_removed': 'Traveller taken off a booking',
  'booking.traveller_cancelled': 'Traveller on a booking cancelled',
  'booking.line_updated': 'Booking line changed',
  'campaign.retried': 'Campaign’s failed emails tried again',
  'campaign.unscheduled': 'Campaign taken off the schedule',
  'client.activated': 'Client became active',
  'client.called': 'Call with a client logged',
  'client.follow_up_set': 'Follow-up set',
  'client.followed_up': 'Follow-up done',
  'client.merged': 'Duplicate merged into a client',
  'contract.sent': 'Contract sent for signing',
  'document.passport_opened': 'Passport scan opened',
  'duplicate.told_apart': 'Clients marked as not duplicates',
  'duplicate.reopened': 'Possible duplicates put back for review',
  'email.replied': 'Reply received',
  'enquiry.moved': 'Enquiry moved to another stage',
  'export.made': 'List or report exported',
  'import.undo_requested': 'Undoing of an import started',
  'invoice.created': 'Invoice drafted',
  'invoice.credited': 'Credit note issued',
  'invoice.credit_emailed': 'Credit note emailed',
  'invoice.credit_voided': 'Credit note voided',
  'invoice.paid': 'Invoice paid in full',
  'invoice.registered': 'Invoice’s registered number changed',
  'link.opened': 'Link opened by the client',
  'member.statement_emailed': 'Miles statement emailed',
  'member.tier_changed': 'Loyalty tier changed',
  'miles.birthday': 'Birthday miles given',
  'miles.restored': 'Miles given back',
  'miles.social': 'Miles given for a social media post',
  'miles.welcome': 'Welcome miles given',
  'payable.commission_set': 'Supplier commission set',
  'payable.corrected': 'Cost or supplier corrected',
  'payable.rescheduled': 'Supplier due date changed',
  'payment.applied': 'Payment applied to an invoice',
  'payment.brought_forward': 'Deposit brought forward',
  'payment.handed_in': 'Payment handed in for verification',
  'payment.verified': 'Payment received',
  'quote.accepted_by_link': 'Quote accepted through its link',
  'refund.made': 'Refund paid',
  'settings.logo_changed': 'Logo changed',
  'settings.logo_removed': 'Logo removed',
  'statement.emailed': 'Statement of account emailed',
  'supplier_payment.certified': 'Form 2307 attached',
  'task.paused': 'Task put back to pending',
  'tax_year.quarters_entered': 'Filed tax quarters entered',
  'tax_year.updated': 'Tax settings changed',
  'traveller.passport_revealed': 'Passport number revealed',
  'trip.emailed': 'Itinerary emailed',
  'trip.link_opened': 'Itinerary opened by the client',
  'trip.moved': 'Trip moved to other dates',
  'trip.planned': 'Itinerary changed',
  'user.alias_removed': 'Sending address removed',
  'user.alias_saved': 'Sending address saved',
  'user.avatar_changed': 'Profile photo changed',
  'user.calendar_exported': 'Calendar exported',
  'user.calendar_feed_created': 'Calendar feed link made',
  'user.calendar_feed_revoked': 'Calendar feed link revoked',
  'user.email_change_requested': 'Change of sign-in email asked for',
  'user.email_changed': 'Sign-in email changed',
  'user.google_connected': 'Google account connected',
  'user.google_disconnected': 'Google account disconnected',
  'user.google_lapsed': 'Google connection lapsed',
  'user.handed_over': 'Work handed over',
  'user.mobile_changed': 'Mobile number changed',
  'user.password_changed': 'Password changed',
  'user.password_reset': 'Password reset',
  'user.recovery_codes_renewed': 'Recovery codes renewed',
  'user.recovery_requested': 'Password reset asked for',
  'user.rescued': 'Password reset from the command line',
  'user.reset_link_copied': 'Password reset link made',
  'user.sessions_ended': 'Signed out on other devices',
  'user.signed_in': 'Signed in',
  'user.telegram_linked': 'Telegram linked',
  'user.telegram_unlinked': 'Telegram unlinked',
  'user.test_data_cleared': 'Test data cleared',
  'user.test_mode_ended': 'Test mode turned off',
  'user.test_mode_started': 'Test mode turned on',
  'user.two_step_off': 'Two-step sign-in turned off',
  'user.two_step_on': 'Two-step sign-in turned on',
};

/** What a client does with no account: through a link, or by writing in. */
const BY_CLIENT = [
  'link.opened',
  'trip.link_opened',
  'quote.accepted_by_link',
  'contract.signed',
  'contract.declined',
  'client.unsubscribed',
  'client.resubscribed',
  'email.replied',
  'email.received',
];

/** `paymentTerms`, `bank_transfer` and `client-links` as words, with a capital. */
export function inWords(code: string): string {
  const words = code
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[_-]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function nounFor(recordType: string): string {
  const nouns: Partial<Record<string, string>> = RECORD_NOUNS;
  return nouns[recordType] ?? inWords(recordType);
}

export function sentenceOf(type: string): string {
  const [recordType = '', act = ''] = type.split('.');
  return SENTENCES[type] ?? `${nounFor(recordType)} ${ACTS[act] ?? act.replaceAll('_', ' ')}`;
}

/** Who did it, when no user did. */
export const otherActor = (type: string): string => (BY_CLIENT.includes(type) ? 'The client' : 'Lakbay');
