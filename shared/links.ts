/** Each record's own page, for screens, notices and search results alike. */
export const linkTo = {
  client: (id: string): string => `/clients/${id}`,
  travellers: (clientId: string): string => `/clients/${clientId}?tab=travellers`,
  import: (id: string, kind = 'clients'): string => `/${kind}/import/${id}`,
  service: (id: string): string => `/services/${id}`,
  package: (id: string): string => `/packages/${id}`,
  supplier: (id: string): string => `/suppliers/${id}`,
  enquiry: (id: string): string => `/enquiries/${id}`,
  quote: (id: string): string => `/quotes/${id}`,
  contract: (id: string): string => `/contracts/${id}`,
  document: (id: string): string => `/documents/${id}`,
  booking: (id: string): string => `/bookings/${id}`,
  invoice: (id: string): string => `/invoices/${id}`,
  user: (id: string): string => `/admin/users/${id}`,
  payment: (id: string): string => `/payments/${id}`,
  supplierPayment: (id: string): string => `/supplier-payments/${id}`,
  voucher: (id: string): string => `/accounts/vouchers/${id}`,
  cashAccount: (id: string): string => `/accounts/${id}`,
  report: (id: string): string => `/reports/${id}`,
  task: (id: string): string => `/tasks/${id}`,
  trip: (id: string): string => `/trips/${id}`,
  event: (id: string): string => `/events/${id}`,
  email: (id: string): string => `/emails/${id}`,
  campaign: (id: string): string => `/campaigns/${id}`,
  member: (id: string): string => `/loyalty/${id}`,
};

export const pdfPath = (type: 'quotes' | 'invoices' | 'trips', id: string): string => `/pdf/${type}/${id}`;
