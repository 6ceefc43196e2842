import { NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { EmailWording } from '#shared/features/email-templates.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { toast } from '#web/ui/toast.ts';

interface Props {
  category: 'general' | 'campaign';
  /** With a client, the merge fields are filled in. */
  clientId?: string | null;
  onPick: (wording: EmailWording) => void;
}

export function TemplatePicker({ category, clientId, onPick }: Props): ReactNode {
  const { data } = trpc.emailTemplates.list.useQuery();
  if (!data) return null;
  const choices = [
    ...data.templates.filter((template) => template.category === category),
    { id: 'starter', name: 'Starter', ...data.starters[category] },
  ];

  async function pick(id: string): Promise<void> {
    const choice = choices.find((each) => each.id === id);
    if (!choice) return;
    const wording = { subject: choice.subject, body: choice.body, isHtml: choice.isHtml };
    if (!clientId) return onPick(wording);
    const { subject, body, html } = await trpcClient.emailTemplates.preview.mutate({
      ...wording,
      category,
      clientId,
    });
    onPick({ subject, body: html ?? body, isHtml: html !== null });
  }

  return (
    <NativeSelect.Root w="48">
      <NativeSelect.Field
        aria-label="Use a template"
        value=""
        onChange={(event) => void pick(event.target.value).catch(toast.refusal)}
      >
        <option value="">Use a template…</option>
        {choices.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
