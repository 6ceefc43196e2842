import { Button, Flex, Heading, IconButton, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { type CalendarState, VIEWS } from './use-calendar-state.ts';
import { LAYER_LOOKS } from './wording.ts';

const VIEW_LABELS = { month: 'Month', week: 'Week', day: 'Day', agenda: 'Agenda' };
const CHOSEN = { bg: 'bg', color: 'fg', boxShadow: '0 0 0 1px {colors.border.emphasized}' };

interface Props {
  state: CalendarState;
  status: ReactNode;
  children: ReactNode;
}

export function Toolbar({ state, status, children }: Props): ReactNode {
  return (
    <>
      <Flex align="center" gap="2" wrap="wrap">
        <Flex align="center" flex={{ base: '1 0 100%', md: '1 0 auto' }}>
          <Button variant="outline" me="1" onClick={() => state.show({ date: state.today })}>
            Today
          </Button>
          <IconButton aria-label="Earlier" variant="ghost" onClick={() => state.step(-1)}>
            <ChevronLeft />
          </IconButton>
          <IconButton aria-label="Later" variant="ghost" onClick={() => state.step(1)}>
            <ChevronRight />
          </IconButton>
          <Heading as="h2" textStyle="md" ms="2" aria-live="polite">
            {state.title}
          </Heading>
        </Flex>
        <Flex
          role="group"
          aria-label="View"
          p="0.5"
          bg="bg.muted"
          borderRadius="l2"
          flex={{ base: '1 0 100%', md: 'none' }}
        >
          {VIEWS.map((view) => (
            <Button
              key={view}
              size="sm"
              h={{ base: '8', md: '7' }}
              flex="1 0 auto"
              variant="plain"
              color="fg.muted"
              textStyle="sm"
              css={view === state.view ? CHOSEN : undefined}
              aria-pressed={view === state.view}
              onClick={() => state.show({ view })}
            >
              {VIEW_LABELS[view]}
            </Button>
          ))}
        </Flex>
        {children}
      </Flex>
      <Flex role="group" aria-label="Layers" align="center" gap="1.5" wrap="wrap">
        {state.offered.map((layer) => {
          const { label, palette, icon: Icon } = LAYER_LOOKS[layer];
          const isOn = state.layers.includes(layer);
          return (
            <Button
              key={layer}
              size="sm"
              variant={isOn ? 'subtle' : 'ghost'}
              colorPalette={isOn ? palette : 'gray'}
              borderRadius="full"
              css={isOn ? undefined : { color: 'fg.muted', border: '1px dashed {colors.border.emphasized}' }}
              aria-pressed={isOn}
              onClick={() => state.toggle(layer)}
            >
              <Icon /> {label}
            </Button>
          );
        })}
        <Flex ms={{ md: 'auto' }} gap="2" align="center">
          {status}
          <Text hideBelow="md" textStyle="xs" color="fg.muted">
            Manila time
          </Text>
        </Flex>
      </Flex>
    </>
  );
}
