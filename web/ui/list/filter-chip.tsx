import { Button, Menu, Span } from '@chakra-ui/react';
import { ChevronDown, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, formatDay } from '#shared/days.ts';
import type { Filter } from './use-list-state.ts';

interface Props extends Filter {
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

const ANY = '*';

export function FilterChip({ label, options, value, onChange }: Props): ReactNode {
  return (
    <Menu.Root lazyMount unmountOnExit positioning={{ strategy: 'fixed' }}>
      <Menu.Trigger asChild>
        <Button
          variant={value ? 'subtle' : 'outline'}
          colorPalette={value ? 'brand' : 'gray'}
          borderRadius="full"
          borderStyle={value ? 'solid' : 'dashed'}
          boxShadow="none"
          fontWeight="normal"
          pe="2"
        >
          <span>
            {label}
            {value && <Span fontWeight="medium">: {options[value]}</Span>}
          </span>
          <ChevronDown />
        </Button>
      </Menu.Trigger>
      <Menu.Positioner>
        <Menu.Content minW="40">
          <Menu.RadioItemGroup
            value={value ?? ANY}
            onValueChange={(chosen) => onChange(chosen.value === ANY ? undefined : chosen.value)}
          >
            {[[ANY, 'Any'] as const, ...Object.entries(options)].map(([option, name]) => (
              <Menu.RadioItem key={option} value={option}>
                {name}
                <Menu.ItemIndicator />
              </Menu.RadioItem>
            ))}
          </Menu.RadioItemGroup>
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}

interface SpanProps {
  label: string;
  from?: Day;
  to?: Day;
  onClear: () => void;
}

export function SpanChip({ label, from, to, onClear }: SpanProps): ReactNode {
  const text = [label, from && `from ${formatDay(from)}`, to && `to ${formatDay(to)}`]
    .filter(Boolean)
    .join(' ');
  return (
    <Button
      variant="subtle"
      colorPalette="brand"
      borderRadius="full"
      pe="2"
      aria-label={`Remove filter: ${text}`}
      onClick={onClear}
    >
      {text}
      <X />
    </Button>
  );
}
