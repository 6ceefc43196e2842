import { Flex, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CHANNEL_LABELS, type OutsideChannel, TOPIC_LABELS } from '#shared/features/notifications.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { ServiceCard } from '#web/ui/service-card.tsx';
import { toast } from '#web/ui/toast.ts';
import {
  AgencyChatDialog,
  type Chats,
  PushDialog,
  type SetUp,
  SmsDialog,
  TelegramDialog,
} from './set-up-dialogs.tsx';

const ABOUT: Record<OutsideChannel, string> = {
  email: 'Notices go to each person’s own address, through the agency’s mail server.',
  telegram:
    'A bot of your own writes to each person who links their chat, and to one chat that the agency shares.',
  push: 'Notices pop up on the computers and phones where people have turned them on.',
  sms: 'Notices are texted through Semaphore to the people who give their mobile number.',
};

const OWN_SET_UP = {
  telegram: {
    Dialog: TelegramDialog,
    noun: 'Telegram',
    loss: 'The token, the agency chat and everyone’s links are forgotten.',
  },
  push: {
    Dialog: PushDialog,
    noun: 'web push',
    loss: 'The keys are forgotten, so everyone would have to turn it on again in each browser.',
  },
  sms: {
    Dialog: SmsDialog,
    noun: 'SMS',
    loss: 'The API key is forgotten. Texts that are still waiting will not go.',
  },
};

function factsOf(channel: OutsideChannel, { telegram, push, sms }: SetUp): Record<string, string> {
  if (channel === 'push') return { Contact: push.contact, Browsers: String(push.browsers) };
  if (channel === 'sms')
    return {
      'Sender name': sms.senderName || 'The account’s default',
      'Mobile numbers': String(sms.mobiles),
    };
  if (channel === 'email') return {};
  const { botName, chat, types, showAmounts, linkedUsers } = telegram;
  return {
    ...(botName && { Bot: `@${botName}` }),
    'People linked': String(linkedUsers),
    'Agency chat': chat?.name ?? 'None. Add the bot to your group, send /start there, and press Find chats.',
    ...(chat && {
      'Posts about': types.map((type) => TOPIC_LABELS[type]).join(', ') || 'Nothing',
      Amounts: showAmounts ? 'Shown' : 'Left out',
    }),
  };
}

function AgencyChatButtons({ setUp }: { setUp: SetUp }): ReactNode {
  const find = trpc.channels.findChats.useMutation();
  const [chats, setChats] = useState<Chats>();
  return (
    <>
      {setUp.telegram.chat && (
        <ActionButton action={{ label: 'Edit agency chat', run: () => setChats([]) }} />
      )}
      <ActionButton action={{ label: 'Find chats', run: async () => setChats(await find.mutateAsync()) }} />
      {chats && <AgencyChatDialog setUp={setUp} chats={chats} onClose={() => setChats(undefined)} />}
    </>
  );
}

function SetUpButtons({ channel, setUp }: { channel: keyof typeof OWN_SET_UP; setUp: SetUp }): ReactNode {
  const turnOff = trpc.channels.turnOff.useMutation();
  const [isOpen, setOpen] = useState(false);
  const { Dialog, noun, loss } = OWN_SET_UP[channel];
  const isOn = setUp.configured[channel];
  const isFixed = channel !== 'push' && setUp[channel].isFixed;
  const mayChange = !isFixed || (channel === 'sms' && !setUp.sms.senderIsFixed);

  const askToTurnOff = (): Promise<boolean> =>
    confirm({
      title: `Turn off ${noun}?`,
      message: loss,
      confirmLabel: `Turn off ${noun}`,
      danger: true,
      run: () => turnOff.mutateAsync({ channel, version: setUp[channel].version }),
    });

  return (
    <>
      {mayChange && (
        <ActionButton
          variant={isOn ? 'outline' : 'solid'}
          action={{ label: isOn ? 'Change' : `Set up ${noun}`, run: () => setOpen(true) }}
        />
      )}
      {isOn && !isFixed && <ActionButton variant="ghost" action={{ label: 'Turn off', run: askToTurnOff }} />}
      {isOpen && <Dialog setUp={setUp} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ChannelCard({ channel, setUp }: { channel: OutsideChannel; setUp: SetUp }): ReactNode {
  const testOwn = trpc.ownChannels.sendTest.useMutation();
  const testChat = trpc.channels.testAgencyChat.useMutation();
  const isOn = setUp.configured[channel];
  const facts = Object.entries(factsOf(channel, setUp)).map(([label, value]) => ({ label, value }));

  async function sendTest(): Promise<void> {
    const chat = channel === 'telegram' && setUp.telegram.chat;
    await (chat ? testChat.mutateAsync() : testOwn.mutateAsync({ channel }));
    toast.success(`Test queued for ${chat ? chat.name : 'you'}`, {
      description: 'The delivery log shows how it goes.',
    });
  }

  return (
    <ServiceCard title={CHANNEL_LABELS[channel]} isConfigured={isOn}>
      {isOn && facts.length > 0 ? <Facts facts={facts} /> : <Text color="fg.muted">{ABOUT[channel]}</Text>}
      {channel === 'telegram' && setUp.telegram.isFixed && (
        <ReadOnlyNotice>The bot is set by TELEGRAM_BOT_TOKEN on the server.</ReadOnlyNotice>
      )}
      {channel === 'sms' && setUp.sms.isFixed && (
        <ReadOnlyNotice>The key is set by SEMAPHORE_API_KEY on the server.</ReadOnlyNotice>
      )}
      <Flex gap="2" wrap="wrap">
        {isOn && (
          <ActionButton variant="solid" action={{ label: 'Send a test', icon: Send, run: sendTest }} />
        )}
        {isOn && channel === 'telegram' && <AgencyChatButtons setUp={setUp} />}
        {channel === 'email' ? (
          <ActionButton action={{ label: 'Mail settings', to: '?tab=settings&subtab=mail' }} />
        ) : (
          <SetUpButtons channel={channel} setUp={setUp} />
        )}
      </Flex>
    </ServiceCard>
  );
}
