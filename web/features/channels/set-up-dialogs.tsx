import { Fieldset, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { pushSetUpInput, smsSetUpInput, telegramSetUpInput } from '#shared/features/channels.ts';
import { TOPIC_LABELS, TOPICS } from '#shared/features/notifications.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { CheckboxField, SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ticked, ticksOf } from './ticks.ts';

export type SetUp = RouterOutputs['channels']['setUp'];
export type Chats = RouterOutputs['channels']['findChats'];

export interface DialogProps {
  setUp: SetUp;
  onClose: () => void;
}

interface Editing<Values> {
  defaultValues: Values;
  editing: { version: number; loadLatest: () => Promise<{ version: number; values: Values }> };
}

function editing<Values>(
  setUp: SetUp,
  channel: 'telegram' | 'push' | 'sms',
  valuesOf: (setUp: SetUp) => Values,
): Editing<Values> {
  const loadLatest = async (): Promise<{ version: number; values: Values }> => {
    const latest = await trpcClient.channels.setUp.query();
    return { version: latest[channel].version, values: valuesOf(latest) };
  };
  return { defaultValues: valuesOf(setUp), editing: { version: setUp[channel].version, loadLatest } };
}

export function TelegramDialog({ setUp, onClose }: DialogProps): ReactNode {
  const save = trpc.channels.saveTelegram.useMutation();
  const form = useActionForm({
    schema: telegramSetUpInput.omit({ version: true }),
    ...editing(setUp, 'telegram', () => ({ token: '' })),
    submit: (values, version) => save.mutateAsync({ ...values, version }),
    warnOnLeave: false,
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title="Set up Telegram"
      description="In Telegram, send /newbot to @BotFather, and paste the token that it gives you."
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="token"
        label="Bot token"
        type="password"
        autoComplete="new-password"
        hint={
          setUp.configured.telegram ? 'With a different bot, everyone links their chat again.' : undefined
        }
      />
    </FormDialog>
  );
}

const typedChat = z.object({
  chatId: z.string().nullable(),
  types: z.record(z.enum(TOPICS), z.boolean()),
  showAmounts: z.boolean(),
});

export function AgencyChatDialog({ setUp, chats, onClose }: DialogProps & { chats: Chats }): ReactNode {
  const save = trpc.channels.saveAgencyChat.useMutation();
  const form = useActionForm({
    schema: typedChat,
    ...editing(setUp, 'telegram', ({ telegram: { chat, types, showAmounts } }) => ({
      chatId: chat?.id ?? null,
      types: ticksOf(TOPICS, types),
      showAmounts,
    })),
    submit: (values, version) => save.mutateAsync({ ...values, types: ticked(values.types), version }),
    onSaved: onClose,
  });
  const { control } = form;
  const { chat } = setUp.telegram;
  const options = {
    ...(chat && { [chat.id]: chat.name }),
    ...Object.fromEntries(
      chats.map(({ id, name, isGroup }) => [id, `${name} (${isGroup ? 'group' : 'one person'}, ${id})`]),
    ),
  };

  return (
    <FormDialog
      form={form}
      title="Agency chat"
      description="Everyone in it reads these, whatever their role in Lakbay."
      submitLabel="Save"
      onClose={onClose}
    >
      <SelectField
        control={control}
        name="chatId"
        label="Chat"
        options={options}
        placeholder="None"
        hint="Anyone can write to a bot, so choose only a chat that you know."
      />
      <Fieldset.Root>
        <Fieldset.Legend>Post about</Fieldset.Legend>
        <Grid templateColumns="1fr 1fr" gap="1" mt="2">
          {TOPICS.map((topic) => (
            <CheckboxField
              key={topic}
              control={control}
              name={`types.${topic}`}
              label={TOPIC_LABELS[topic]}
            />
          ))}
        </Grid>
      </Fieldset.Root>
      <CheckboxField control={control} name="showAmounts" label="Show amounts" />
    </FormDialog>
  );
}

export function PushDialog({ setUp, onClose }: DialogProps): ReactNode {
  const save = trpc.channels.savePush.useMutation();
  const { email } = useViewer();
  const form = useActionForm({
    schema: pushSetUpInput.omit({ version: true }),
    ...editing(setUp, 'push', ({ push }) => ({ contact: push.contact || email })),
    submit: (values, version) => save.mutateAsync({ ...values, version }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title="Set up web push"
      description="Lakbay makes its own keys. No account is needed."
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="contact"
        label="Contact email"
        type="email"
        hint="Browser makers write here if something goes wrong."
      />
    </FormDialog>
  );
}

export function SmsDialog({ setUp, onClose }: DialogProps): ReactNode {
  const save = trpc.channels.saveSms.useMutation();
  const form = useActionForm({
    schema: smsSetUpInput.omit({ version: true }),
    ...editing(setUp, 'sms', ({ sms }) => ({ apiKey: '', senderName: sms.senderName })),
    submit: (values, version) => save.mutateAsync({ ...values, version }),
    warnOnLeave: false,
    onSaved: onClose,
  });
  const { isFixed, senderIsFixed } = setUp.sms;
  return (
    <FormDialog
      form={form}
      title="Set up SMS"
      description="Texts go through your Semaphore account, and use its credits."
      submitLabel="Save"
      onClose={onClose}
    >
      {!isFixed && (
        <TextField
          control={form.control}
          name="apiKey"
          label="API key"
          type="password"
          autoComplete="new-password"
          hint={setUp.configured.sms ? 'Leave blank to keep the saved one.' : undefined}
        />
      )}
      <TextField
        control={form.control}
        name="senderName"
        label="Sender name"
        disabled={senderIsFixed}
        hint={
          senderIsFixed
            ? 'Set by SEMAPHORE_SENDER_NAME on the server.'
            : 'One that Semaphore has approved. Blank uses the account’s default.'
        }
      />
    </FormDialog>
  );
}
