import { Button, Span, Stack } from '@chakra-ui/react';
import {
  Award,
  Banknote,
  BookUser,
  CalendarCheck,
  CalendarClock,
  CalendarDays,
  Eye,
  FileSignature,
  FileText,
  Gift,
  Kanban,
  type LucideIcon,
  Luggage,
  Mail,
  MessageSquare,
  Phone,
  Plane,
  ReceiptText,
  SquareCheck,
  UserRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import type { Maybe } from '#web/ui/action.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { NoteBox } from '#web/ui/record/note-box.tsx';
import { Timeline, type TimelineEntry } from '#web/ui/record/timeline.tsx';
import { Loaded } from '#web/ui/states.tsx';
import type { Tone } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

type Item = RouterOutputs['clientOverview']['timeline']['items'][number];

const RECORD_ICONS: Record<string, LucideIcon> = {
  enquiry: Kanban,
  quote: FileText,
  contract: FileSignature,
  booking: Plane,
  trip: Luggage,
  task: SquareCheck,
  event: CalendarDays,
  invoice: ReceiptText,
  payment: Banknote,
  refund: Banknote,
  statement: ReceiptText,
  email: Mail,
  traveller: BookUser,
  member: Award,
  miles: Award,
  redemption: Gift,
};
const ACT_ICONS: Record<string, LucideIcon> = {
  noted: MessageSquare,
  called: Phone,
  follow_up_set: CalendarClock,
  followed_up: CalendarCheck,
  passport_revealed: Eye,
};
const ACT_TONES: Record<string, Tone> = {
  noted: 'warning',
  called: 'brand',
  sent: 'info',
  replied: 'brand',
  fulfilled: 'success',
  followed_up: 'success',
  accepted: 'success',
  confirmed: 'success',
  completed: 'success',
  signed: 'success',
  paid: 'success',
  verified: 'success',
  cancelled: 'danger',
  declined: 'danger',
  rejected: 'danger',
  voided: 'danger',
};

function toEntry({ id, type, title, detail, money, url, actorName, occurredAt }: Item): TimelineEntry {
  const [record = '', act = ''] = type.split('.');
  return {
    id,
    at: occurredAt,
    by: actorName,
    icon: ACT_ICONS[act] ?? RECORD_ICONS[record] ?? UserRound,
    tone: ACT_TONES[act],
    body: detail,
    title: (
      <>
        {url && url !== location.pathname ? <TextLink to={url}>{title}</TextLink> : title}
        {money && (
          <Span color="fg.muted">
            {' '}
            · <MoneyText {...money} />
          </Span>
        )}
      </>
    ),
  };
}

interface Props {
  clientId: string;
  /** Only what is about this quote, booking, invoice or payment. */
  recordId?: string;
  /** Without it there is no note box. */
  onAddNote?: Maybe<(body: string) => Promise<unknown>>;
  onLogCall?: (body: string) => Promise<unknown>;
}

export function Activity({ clientId, recordId, onAddNote, onLogCall }: Props): ReactNode {
  const query = trpc.clientOverview.timeline.useInfiniteQuery({ clientId, recordId }, PAGED);
  return (
    <Stack gap="5">
      {onAddNote && <NoteBox onAdd={onAddNote} onLogCall={onLogCall} />}
      <Loaded query={query}>
        {({ pages }) => <Timeline entries={pages.flatMap((page) => page.items).map(toEntry)} />}
      </Loaded>
      {query.hasNextPage && (
        <Button
          variant="outline"
          alignSelf="start"
          loading={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          Show older
        </Button>
      )}
    </Stack>
  );
}
