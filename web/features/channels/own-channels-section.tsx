import { Flex, Span, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { mobileInput } from '#shared/features/channels.ts';
import { CHANNEL_LABELS, type OutsideChannel } from '#shared/features/notifications.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Section } from '#web/ui/page.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';
import { canPush, endpointHashHere, subscribeHere } from './this-browser.ts';

type Own = RouterOutputs['ownChannels']['get'];

const LINK_POLL_MS = 2000;

function TestButton({ channel }: { channel: OutsideChannel }): ReactNode {
  const send = trpc.ownChannels.sendTest.useMutation({ onSuccess: () => toast.success('Test queued') });
  return <ActionButton action={{ label: 'Send a test', run: () => send.mutateAsync({ channel }) }} />;
}

function Unconfigured({ channel }: { channel: OutsideChannel }): ReactNode {
  return (
    <Row
      title={CHANNEL_LABELS[channel]}
      badge={<StatusBadge tone="neutral">Not configured</StatusBadge>}
      detail="An administrator can set it up under Settings."
    />
  );
}

function TelegramRow({ name }: { name: string | null }): ReactNode {
  const link = trpc.ownChannels.linkTelegram.useMutation();
  const unlink = trpc.ownChannels.unlinkTelegram.useMutation();
  const { data: made, reset } = link;
  trpc.ownChannels.get.useQuery(undefined, { refetchInterval: made ? LINK_POLL_MS : false });
  useEffect(() => {
    if (name !== null) reset();
  }, [name, reset]);

  if (name !== null) {
    return (
      <Row title="Telegram" badge={<StatusBadge tone="success">Linked</StatusBadge>} detail={name}>
        <TestButton channel="telegram" />
        <ActionButton variant="ghost" action={{ label: 'Unlink', run: () => unlink.mutateAsync() }} />
      </Row>
    );
  }
  return (
    <Row
      title="Telegram"
      detail={
        made
          ? 'Open Telegram and press Start. The link works once, for 15 minutes.'
          : 'Hear from the agency’s bot in your own chat.'
      }
    >
      {made && (
        <ActionButton
          variant="solid"
          action={{ label: 'Open Telegram', icon: ExternalLink, href: made.url }}
        />
      )}
      <ActionButton
        variant={made ? 'ghost' : 'outline'}
        action={{ label: made ? 'New link' : 'Link Telegram', run: () => link.mutateAsync() }}
      />
    </Row>
  );
}

function PushRow({ own: { browsers, pushKey } }: { own: Own }): ReactNode {
  const subscribe = trpc.ownChannels.subscribe.useMutation();
  const remove = trpc.ownChannels.removeBrowser.useMutation();
  const here = useQuery({ queryKey: ['push subscription'], queryFn: endpointHashHere }).data;
  const [problem, setProblem] = useState<string>();
  const isOnHere = browsers.some(({ endpointHash }) => endpointHash === here);

  async function turnOn(): Promise<void> {
    const subscription = await subscribeHere(pushKey);
    setProblem(typeof subscription === 'string' ? subscription : undefined);
    if (typeof subscription !== 'string') await subscribe.mutateAsync(subscription);
  }

  const detail = (
    <>
      {canPush()
        ? 'Pops up even while you are signed out.'
        : 'This browser cannot take them. They need an https address, and on an iPhone, Lakbay opened from the Home Screen.'}
      {problem && (
        <Text role="alert" color="fg.error">
          {problem}
        </Text>
      )}
      {browsers.map(({ id, label, endpointHash }) => (
        <Flex key={id} gap="2" align="center" wrap="wrap">
          <Span color="fg">{label}</Span>
          {endpointHash === here && <StatusBadge tone="brand">This browser</StatusBadge>}
          <ActionButton
            size="sm"
            variant="ghost"
            action={{ label: 'Remove', run: () => remove.mutateAsync({ id }) }}
          />
        </Flex>
      ))}
    </>
  );
  return (
    <Row title="Web push" detail={detail}>
      {browsers.length > 0 && <TestButton channel="push" />}
      {canPush() && !isOnHere && <ActionButton action={{ label: 'Turn on here', run: turnOn }} />}
    </Row>
  );
}

function MobileDialog({ mobile, onClose }: { mobile: string; onClose: () => void }): ReactNode {
  const save = trpc.ownChannels.saveMobile.useMutation();
  const form = useActionForm({
    schema: mobileInput,
    defaultValues: { mobile },
    submit: (values) => save.mutateAsync(values),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title="Your mobile" submitLabel="Save" onClose={onClose}>
      <TextField
        control={form.control}
        name="mobile"
        label="Mobile number"
        type="tel"
        autoComplete="tel"
        hint="A Philippine number. Leave it blank to get no texts."
      />
    </FormDialog>
  );
}

function SmsRow({ mobile }: { mobile: string | null }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Row title="SMS" detail={mobile ?? 'Texts to your mobile.'}>
      {mobile && <TestButton channel="sms" />}
      <ActionButton
        variant={mobile ? 'ghost' : 'outline'}
        action={{ label: mobile ? 'Edit number' : 'Add your number', run: () => setOpen(true) }}
      />
      {isOpen && <MobileDialog mobile={mobile ?? ''} onClose={() => setOpen(false)} />}
    </Row>
  );
}

export function OwnChannelsSection(): ReactNode {
  const query = trpc.ownChannels.get.useQuery();
  return (
    <Section title="Where Lakbay reaches you">
      <Loaded query={query} skeleton={<LoadingState rows={3} />}>
        {(own) => (
          <Rows>
            {own.configured.telegram ? (
              <TelegramRow name={own.telegram} />
            ) : (
              <Unconfigured channel="telegram" />
            )}
            {own.configured.push ? <PushRow own={own} /> : <Unconfigured channel="push" />}
            {own.configured.sms ? <SmsRow mobile={own.mobile} /> : <Unconfigured channel="sms" />}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
