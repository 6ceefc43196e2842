/** Each record's own page, for screens, notices and search results alike. */
export const linkTo = {
  client: (id: string): string => `/clients/${id}`,
  import: (id: string): string => `/clients/import/${id}`,
  quote: (id: string): string => `/quotes/${id}`,
  booking: (id: string): string => `/bookings/${id}`,
  invoice: (id: string): string => `/invoices/${id}`,
  user: (id: string): string => `/admin/users/${id}`,
  payment: (id: string): string => `/payments/${id}`,
};
