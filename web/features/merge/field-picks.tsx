import { Box, Grid, RadioGroup, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { MERGE_FIELDS, type Side } from '#shared/features/merge.ts';
import { formatPhone } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';

export type Preview = RouterOutputs['clients']['previewMerge'];

export const SIDES = ['keep', 'merge'] as const;

export function PickRow({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Grid
      templateColumns={{ base: '1fr', md: '9rem minmax(0, 1fr)' }}
      alignItems="start"
      px="3"
      py="1.5"
      borderTopWidth="1px"
      borderColor="border.muted"
      _first={{ borderTopWidth: 0, bg: 'bg.subtle' }}
    >
      <Text color="fg.muted" px={{ mdDown: '2' }} pt={{ md: '1.5' }}>
        {label}
      </Text>
      {children}
    </Grid>
  );
}

export const TWO_COLUMNS = { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: '2' };
export const CELL = { px: '2', py: '1.5', overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' } as const;

interface Props {
  choice: Preview['fields'][number];
  onPick: (side: Side) => void;
}

export function FieldPick({ choice, onPick }: Props): ReactNode {
  const label = MERGE_FIELDS[choice.field];
  const text = (side: Side): string | null =>
    choice.field === 'phone' ? formatPhone(choice[side]) : choice[side];

  if (choice.fixed || choice.keep === choice.merge) {
    return (
      <PickRow label={label}>
        <Box {...CELL}>
          {text(choice.pick)}
          {choice.fixed && <Span color="fg.muted"> (an opt-out is always kept)</Span>}
        </Box>
      </PickRow>
    );
  }
  return (
    <PickRow label={label}>
      <RadioGroup.Root
        size="sm"
        colorPalette="brand"
        aria-label={label}
        value={choice.pick}
        onValueChange={({ value }) => onPick(value as Side)}
        {...TWO_COLUMNS}
      >
        {SIDES.map((side) => (
          <RadioGroup.Item
            key={side}
            value={side}
            {...CELL}
            alignItems="start"
            borderRadius="l2"
            cursor="pointer"
            _hover={{ bg: 'bg.muted' }}
            _checked={{ bg: 'brand.subtle' }}
          >
            <RadioGroup.ItemHiddenInput />
            <RadioGroup.ItemIndicator mt="0.5" />
            <RadioGroup.ItemText
              fontWeight="normal"
              fontSize="sm"
              minW="0"
              color={choice[side] ? 'fg' : 'fg.muted'}
            >
              {text(side) || 'Leave empty'}
            </RadioGroup.ItemText>
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
    </PickRow>
  );
}
