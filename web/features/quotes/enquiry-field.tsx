import { skipToken } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { trpc } from '#web/app/trpc.ts';
import { datesOf } from '#web/features/enquiries/enquiry-labels.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';

interface Values {
  clientId: string | null;
  enquiryId?: string | null;
}

/** Offers the client's open enquiries, so that a quote does not put the same trip on the board twice. */
export function EnquiryField({ disabled }: { disabled: boolean }): ReactNode {
  const { control, setValue } = useFormContext<Values>();
  const [clientId, enquiryId] = useWatch({ control, name: ['clientId', 'enquiryId'] });
  const open = trpc.enquiries.list.useQuery(clientId ? { clientId, stage: 'open' } : skipToken).data?.items;
  const chosen = trpc.enquiries.get.useQuery(enquiryId ? { id: enquiryId } : skipToken).data;

  useEffect(() => {
    if (chosen && clientId && chosen.clientId !== clientId) setValue('enquiryId', null);
  }, [chosen, clientId, setValue]);

  const offered = [...(open ?? []), ...(chosen ? [chosen] : [])];
  if (offered.length === 0) return null;
  const options = offered.map(
    (each) => [each.id, [each.destination, datesOf(each)].filter(Boolean).join(' · ')] as const,
  );
  return (
    <SelectField
      control={control}
      name="enquiryId"
      label="Enquiry"
      disabled={disabled}
      placeholder="A new enquiry"
      options={Object.fromEntries(options)}
    />
  );
}
