import { Box, Button, Flex, Grid, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { useCan } from '#web/app/viewer.ts';
import { Section } from '#web/ui/page.tsx';
import { BLANK_LINE, type DocumentValues } from './document-values.ts';
import { lineGrid, LineRow } from './line-row.tsx';

/** The lines of a quote or an invoice. It needs a `FormProvider` above it. */
export function LineEditor(): ReactNode {
  const seesCosts = useCan()('costs:view');
  const { control, setFocus } = useFormContext<DocumentValues>();
  const { fields, append, remove } = useFieldArray({ control, name: 'lines' });

  function add(): void {
    append(BLANK_LINE, { focusName: `lines.${fields.length}.description` });
  }

  function removeAt(index: number): void {
    setFocus(`lines.${index === 0 ? 1 : index - 1}.description`);
    remove(index);
  }

  function addOnShiftEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !event.shiftKey) return;
    event.preventDefault();
    add();
  }

  return (
    <Section title="Lines">
      <Box borderWidth="1px" borderRadius="l3" onKeyDown={addOnShiftEnter}>
        <Grid
          aria-hidden
          css={lineGrid(seesCosts)}
          hideBelow="lg"
          px="3"
          py="2"
          bg="bg.subtle"
          borderTopRadius="l3"
          borderBottomWidth="1px"
          color="fg.muted"
          fontSize="xs"
          fontWeight="medium"
          textAlign="end"
        >
          <Text textAlign="start">Description</Text>
          <Text>Qty</Text>
          <Text>Price each</Text>
          {seesCosts && <Text>Supplier cost each</Text>}
          <Text pe="4.25rem">Amount</Text>
        </Grid>
        {fields.map(({ id }, index) => (
          <LineRow
            key={id}
            index={index}
            seesCosts={seesCosts}
            onRemove={fields.length > 1 ? () => removeAt(index) : undefined}
          />
        ))}
        <Flex align="center" gap="2" p="2">
          <Button size="sm" variant="ghost" color="brand.fg" onClick={add}>
            <Plus />
            Add line
          </Button>
          <Text color="fg.subtle" fontSize="xs" hideBelow="md">
            Shift + Enter
          </Text>
        </Flex>
      </Box>
    </Section>
  );
}
