import { type ReactNode, useEffect, useRef } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { type Attachment, DOCUMENT_TYPES } from '#shared/features/documents.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import type { Place } from './document-labels.tsx';

const MAX_BOOKINGS = 200;

export function useTypeOptions(): Record<string, string> {
  const { passport: _passport, ...others } = DOCUMENT_TYPES;
  return useCan()('passports:view') ? DOCUMENT_TYPES : others;
}

interface Props<Values extends Attachment> {
  form: UseFormReturn<Values>;
  /** What the page has already settled. */
  place?: Place;
  mayBeAgencys: boolean;
}

/** The client, and then one of their bookings and travellers. */
export function FilingFields<Values extends Attachment>({
  form,
  place = {},
  mayBeAgencys,
}: Props<Values>): ReactNode {
  const { control, setValue } = form as unknown as UseFormReturn<Attachment>;
  const clientId = useWatch({ control, name: 'clientId' }) ?? '';
  const enabled = clientId !== '';
  const bookings =
    trpc.bookings.list.useQuery({ clientId, limit: MAX_BOOKINGS }, { enabled }).data?.items ?? [];
  const travellers = trpc.travellers.list.useQuery({ clientId }, { enabled }).data ?? [];

  const shownFor = useRef(clientId);
  useEffect(() => {
    if (shownFor.current === clientId) return;
    shownFor.current = clientId;
    setValue('bookingId', null);
    setValue('travellerId', null);
  }, [clientId, setValue]);

  const offersBookings = !place.bookingId && bookings.length > 0;
  if (!useCan()('crm:view')) return null;
  return (
    <>
      {!place.clientId && !place.tripId && (
        <ClientPicker
          control={control}
          name="clientId"
          label="Client"
          hint={mayBeAgencys && 'Leave it empty for the agency’s own papers.'}
        />
      )}
      {(offersBookings || travellers.length > 0) && (
        <FieldRow>
          {offersBookings && (
            <SelectField
              control={control}
              name="bookingId"
              label="Booking"
              placeholder="None"
              options={Object.fromEntries(
                bookings.map(({ id, number, title }) => [id, `${number} ${title}`]),
              )}
            />
          )}
          {travellers.length > 0 && (
            <SelectField
              control={control}
              name="travellerId"
              label="Traveller"
              placeholder="Nobody in particular"
              options={Object.fromEntries(travellers.map(({ id, name }) => [id, name]))}
            />
          )}
        </FieldRow>
      )}
    </>
  );
}
