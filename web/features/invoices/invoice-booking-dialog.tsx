import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoiceBookingInput } from '#shared/features/invoices.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import { InstalmentsTable } from '#web/features/quotes/instalments-table.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { suggestDueDate } from './due-date.ts';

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
    defaultValues: { bookingId: booking.id, dueDate: suggestDueDate(booking.startDate) },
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
        <DayField control={form.control} name="dueDate" label="Due date" />
      )}
    </FormDialog>
  );
}
