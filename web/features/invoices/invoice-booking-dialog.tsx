import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoiceBookingInput } from '#shared/features/invoices.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { InstalmentsTable } from '#web/features/quotes/instalments-table.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { DUE_DATE_HINT } from './invoice-labels.tsx';

export function InvoiceBookingDialog({
  booking,
  onClose,
}: {
  booking: Booking;
  onClose: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const create = trpc.invoices.createFromBooking.useMutation();
  const form = useActionForm({
    schema: invoiceBookingInput,
    defaultValues: { bookingId: booking.id, clientId: booking.clientId, dueDate: null, orderReference: '' },
    submit: (values) => create.mutateAsync(values),
    onSaved: ({ id }) => navigate(linkTo.invoice(id)),
  });

  return (
    <FormDialog
      form={form}
      title={`Invoice ${booking.number}`}
      description="This drafts an invoice for every line that is not yet billed. You issue it next."
      submitLabel="Create draft"
      onClose={onClose}
    >
      {booking.instalments.length > 0 ? (
        <InstalmentsTable instalments={booking.instalments} currency={booking.currency} />
      ) : (
        <DayField control={form.control} name="dueDate" label="Due date" hint={DUE_DATE_HINT} />
      )}
      <ClientPicker control={form.control} name="clientId" label="Bill to" />
      <TextField
        control={form.control}
        name="orderReference"
        label="Order reference"
        hint="The client’s own number, such as a purchase order."
      />
    </FormDialog>
  );
}
