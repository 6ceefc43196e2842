import { Box, CloseButton, Dialog, Flex, Portal, Span, type SystemStyleObject, Text } from '@chakra-ui/react';
import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatMoney } from '#shared/currency.ts';
import { MAX_QUERY_LENGTH, MIN_QUERY_LENGTH } from '#shared/features/search.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { useDebounced } from '#web/ui/use-debounced.ts';
import { shortcutsFor } from './shortcuts.ts';

type Groups = RouterOutputs['search']['global']['groups'];
type Open = (url: string) => void;

const STYLES: SystemStyleObject = {
  '& [cmdk-input]': {
    flex: 1,
    minW: 0,
    h: '12',
    bg: 'transparent',
    outline: 'none',
    fontSize: 'md',
    textOverflow: 'ellipsis',
  },
  '& [cmdk-list]': {
    maxH: { base: 'calc(100dvh - 3rem)', md: 'min(28rem, 65dvh)' },
    overflowY: 'auto',
    scrollPaddingY: '8',
  },
  '& [cmdk-group]': { px: '1.5', pb: '1.5' },
  '& [cmdk-group-heading]': {
    px: '2.5',
    pt: '2.5',
    pb: '1',
    fontSize: 'xs',
    fontWeight: 'medium',
    color: 'fg.muted',
  },
  '& [cmdk-item]': {
    display: 'flex',
    alignItems: 'center',
    gap: '2.5',
    h: { base: '11', md: '9' },
    px: '2.5',
    borderRadius: 'l2',
    cursor: 'pointer',
  },
  '& [cmdk-item][data-selected=true]': { bg: 'bg.muted' },
  '& .lucide': { boxSize: '4', color: 'fg.muted' },
};

function Shortcuts({ open }: { open: Open }): ReactNode {
  return shortcutsFor(useCan()).map(({ heading, shortcuts }) => (
    <Command.Group key={heading} heading={heading}>
      {shortcuts.map(({ label, icon: Icon, to }) => (
        <Command.Item key={label} value={label} onSelect={() => open(to)}>
          <Icon />
          {label}
        </Command.Item>
      ))}
    </Command.Group>
  ));
}

function Results({ groups, open }: { groups: Groups; open: Open }): ReactNode {
  return groups.map(({ type, label, items }) => (
    <Command.Group key={type} heading={label}>
      {items.map(({ id, title, subtitle, money, url }) => (
        <Command.Item key={id} value={url} onSelect={() => open(url)}>
          <Span flexShrink="0" maxW="70%" fontWeight="medium" truncate>
            {title}
          </Span>
          <Span flex="1" color="fg.muted" truncate>
            {subtitle}
          </Span>
          {money && (
            <Span fontVariantNumeric="tabular-nums">{formatMoney(money.amount, money.currency)}</Span>
          )}
        </Command.Item>
      ))}
    </Command.Group>
  ));
}

/** Results are shown only for the text now in the box, so that Enter never opens a match for an earlier one. */
function useResults(query: string): { groups: Groups; status: string | null } {
  const settled = useDebounced(query);
  const isLongEnough = query.length >= MIN_QUERY_LENGTH;
  const enabled = isLongEnough && settled === query;
  const { data, isError } = trpc.search.global.useQuery({ query }, { enabled, retry: false, gcTime: 0 });

  if (!isLongEnough)
    return { groups: [], status: query ? `Type at least ${MIN_QUERY_LENGTH} characters.` : null };
  if (isError) return { groups: [], status: 'Search failed. Please try again.' };
  if (!data) return { groups: [], status: 'Searching...' };
  return { groups: data.groups, status: data.groups.length === 0 ? `No results found for “${query}”` : null };
}

interface Props {
  query: string;
  onQueryChange: (query: string) => void;
  onClose: () => void;
}

export function Palette({ query, onQueryChange, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const { data: types = [] } = trpc.search.types.useQuery();
  const { groups, status } = useResults(query.trim());
  const open: Open = (url) => {
    onClose();
    void navigate(url);
  };

  return (
    <Dialog.Root open size="lg" motionPreset="none" onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content
            aria-label="Search"
            overflow="hidden"
            css={STYLES}
            mdDown={{ maxW: 'full', h: '100dvh', my: '0', borderRadius: '0' }}
          >
            <Command label="Search" shouldFilter={false} vimBindings={false} loop>
              <Flex ps="4" pe="2" gap="2.5" align="center" borderBottomWidth="1px">
                <Search />
                {/* Left to the dialog, focusing would select what was typed ahead, and the next key erase it. */}
                <Command.Input
                  autoFocus
                  value={query}
                  onValueChange={onQueryChange}
                  maxLength={MAX_QUERY_LENGTH}
                  placeholder={`Search ${types.join(', ').toLowerCase()}...`}
                />
                <CloseButton
                  color="fg.muted"
                  onClick={onClose}
                  onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
                />
              </Flex>
              <Command.List label="Results">
                {query.trim() ? <Results groups={groups} open={open} /> : <Shortcuts open={open} />}
              </Command.List>
            </Command>
            <Box role="status">
              {status && (
                <Text px="4" py="8" textAlign="center" color="fg.muted" overflowWrap="anywhere">
                  {status}
                </Text>
              )}
            </Box>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
