import { Flex } from '@chakra-ui/react';
import { CalendarPlus, FileDown, Link2, Link2Off, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { emailTripInput, tripIcsPath } from '#shared/features/trips.ts';
import { pdfPath } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { offerClientLink } from '#web/features/client-links/offer-client-link.tsx';
import { ReachWarning } from '#web/features/client-links/reach-warning.tsx';
import { type Action, ActionButton, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Trip } from './trip-labels.ts';

function EmailDialog({
  id,
  to,
  mayLink,
  onClose,
}: {
  id: string;
  to: string;
  mayLink: boolean;
  onClose: () => void;
}): ReactNode {
  const email = trpc.trips.email.useMutation();
  const form = useActionForm({
    schema: emailTripInput,
    defaultValues: { id, to, message: '', withLink: mayLink },
    submit: (values) => email.mutateAsync(values),
    onSaved: () => {
      toast.success('The itinerary is on its way');
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title="Email the itinerary"
      description="The PDF is attached."
      submitLabel="Send"
      onClose={onClose}
    >
      {mayLink && <ReachWarning />}
      <TextField control={form.control} name="to" label="To" type="email" />
      <TextareaField control={form.control} name="message" label="Message (optional)" />
      {mayLink && (
        <CheckboxField control={form.control} name="withLink" label="Include a link to the latest plan" />
      )}
    </FormDialog>
  );
}

export function TripSharing({ trip: { id, number } }: { trip: Trip }): ReactNode {
  const { data: sharing } = trpc.trips.sharing.useQuery({ id }, { enabled: useCan()('operations:edit') });
  const make = trpc.trips.makeLink.useMutation();
  const revoke = trpc.trips.revokeLinks.useMutation();
  const [isEmailing, setEmailing] = useState(false);

  async function copyLink(): Promise<void> {
    const { url } = await make.mutateAsync({ id });
    const advice = 'Anyone who has it can read the latest plan, with its references but without staff notes.';
    await offerClientLink(`Link to ${number}`, advice, url);
  }

  async function askToRevoke(): Promise<void> {
    const revoked = await confirm({
      title: `Revoke the links to ${number}?`,
      message: 'The itinerary page closes for everyone who has a link. You can make a new one afterwards.',
      confirmLabel: 'Revoke links',
      danger: true,
      run: () => revoke.mutateAsync({ id }),
    });
    if (revoked) toast.success('Links revoked');
  }

  const actions = present<Action>([
    { label: 'PDF', icon: FileDown, href: pdfPath('trips', id) },
    { label: 'Calendar file', icon: CalendarPlus, href: tripIcsPath(id) },
    sharing?.mayEmail && { label: 'Email', icon: Mail, run: () => setEmailing(true) },
    sharing?.mayLink && { label: 'Copy link', icon: Link2, run: copyLink },
    sharing?.isShared && { label: 'Revoke links', icon: Link2Off, run: askToRevoke },
  ]);

  return (
    <Section title="Itinerary for the client">
      <Flex gap="2" wrap="wrap">
        {actions.map((action) => (
          <ActionButton key={action.label} action={action} size="xs" />
        ))}
      </Flex>
      {isEmailing && sharing && (
        <EmailDialog
          id={id}
          to={sharing.clientEmail ?? ''}
          mayLink={sharing.mayLink}
          onClose={() => setEmailing(false)}
        />
      )}
    </Section>
  );
}
