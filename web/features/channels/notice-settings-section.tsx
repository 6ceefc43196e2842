import { Button, Fieldset, Flex, Span, Stack } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import {
  type Channel,
  CHANNEL_LABELS,
  CHANNELS,
  type NoticeSetting,
  noticeSettingInput,
  TOPIC_LABELS,
} from '#shared/features/notifications.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Section } from '#web/ui/page.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { ticked, ticksOf } from './ticks.ts';

type Own = RouterOutputs['ownChannels']['get'] | undefined;

const typedSetting = noticeSettingInput.extend({ channels: z.record(z.enum(CHANNELS), z.boolean()) });

/** Why nothing would arrive on a channel, if so. */
function obstacle(channel: Channel, own: Own): string | undefined {
  if (!own || channel === 'in_app') return undefined;
  if (!own.configured[channel]) return 'not configured';
  if (channel === 'telegram' && own.telegram === null) return 'not linked';
  if (channel === 'push' && own.browsers.length === 0) return 'no browser';
  return channel === 'sms' && !own.mobile ? 'no number' : undefined;
}

function nameOf(channel: Channel, own: Own): string {
  const reason = obstacle(channel, own);
  return reason ? `${CHANNEL_LABELS[channel]} (${reason})` : CHANNEL_LABELS[channel];
}

function summaryOf({ enabled, channels, quietHours }: NoticeSetting, own: Own): string {
  if (!enabled || channels.length === 0) return 'Off';
  const names = channels.map((channel) => nameOf(channel, own)).join(', ');
  return quietHours.enabled ? `${names} · quiet ${quietHours.start} to ${quietHours.end}` : names;
}

function SettingDialog({
  setting,
  own,
  onClose,
}: {
  setting: NoticeSetting;
  own: Own;
  onClose: () => void;
}): ReactNode {
  const save = trpc.notifications.saveSetting.useMutation();
  const form = useActionForm({
    schema: typedSetting,
    defaultValues: { ...setting, channels: ticksOf(CHANNELS, setting.channels) },
    submit: (values) => save.mutateAsync({ ...values, channels: ticked(values.channels) }),
    onSaved: () => {
      toast.success('Notification settings saved');
      onClose();
    },
  });
  const { control } = form;
  const [isOn, isQuiet] = useWatch({ control, name: ['enabled', 'quietHours.enabled'] });

  return (
    <FormDialog form={form} title={TOPIC_LABELS[setting.type]} submitLabel="Save" onClose={onClose}>
      <CheckboxField control={control} name="enabled" label="Tell me about these" />
      {isOn && (
        <>
          <Fieldset.Root>
            <Fieldset.Legend>Where</Fieldset.Legend>
            <Stack gap="1" mt="2">
              {CHANNELS.map((channel) => (
                <CheckboxField
                  key={channel}
                  control={control}
                  name={`channels.${channel}`}
                  label={nameOf(channel, own)}
                />
              ))}
            </Stack>
          </Fieldset.Root>
          <CheckboxField
            control={control}
            name="quietHours.enabled"
            label="Keep quiet hours"
            hint="Messages wait until they end, in Manila time. The bell still counts."
          />
          {isQuiet && (
            <FieldRow>
              <TextField control={control} name="quietHours.start" label="From" placeholder="22:00" />
              <TextField control={control} name="quietHours.end" label="Until" placeholder="08:00" />
            </FieldRow>
          )}
        </>
      )}
    </FormDialog>
  );
}

export function NoticeSettingsSection(): ReactNode {
  const settings = trpc.notifications.settings.useQuery();
  const own = trpc.ownChannels.get.useQuery().data;
  const [opened, setOpened] = useState<NoticeSetting>();

  return (
    <Section title="Notifications">
      <Loaded query={settings} skeleton={<LoadingState rows={6} />}>
        {(items) => (
          <Rows>
            {items.map((setting) => (
              <Flex
                key={setting.type}
                role="group"
                aria-label={TOPIC_LABELS[setting.type]}
                ps="4"
                pe="2"
                py="1.5"
                gap="3"
                align="center"
              >
                <Flex flex="1" columnGap="3" direction={{ base: 'column', sm: 'row' }}>
                  <Span w="32" flexShrink="0" fontWeight="medium">
                    {TOPIC_LABELS[setting.type]}
                  </Span>
                  <Span color="fg.muted">{summaryOf(setting, own)}</Span>
                </Flex>
                <Button variant="ghost" onClick={() => setOpened(setting)}>
                  Edit
                </Button>
              </Flex>
            ))}
          </Rows>
        )}
      </Loaded>
      {opened && <SettingDialog setting={opened} own={own} onClose={() => setOpened(undefined)} />}
    </Section>
  );
}
