/** Something that waits for this person. */
export interface Matter {
  kind:
    | 'payments_to_verify'
    | 'overdue_invoices'
    | 'suppliers_to_pay'
    | 'tax_due'
    | 'follow_ups'
    | 'expiring_quotes'
    | 'unbilled_bookings'
    | 'draft_invoices'
    | 'month_to_close';
  /** How many rows wait at `to`. A matter with none is left out. */
  count: number;
  title: string;
  detail: string;
  to: string;
}
