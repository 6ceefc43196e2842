import { Button, Menu, Span } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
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
