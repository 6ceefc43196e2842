import { Box, Button, Flex, Grid, Text } from '@chakra-ui/react';
import { Plane, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { formatMoney } from '#shared/currency.ts';
import type { Segment } from '#shared/features/flights.ts';
import { useCan } from '#web/app/viewer.ts';
import type { CatalogueItem } from '#web/features/catalogue/use-catalogue-search.ts';
import { PasteFlights } from '#web/features/flights/paste-flights.tsx';
import { toast } from '#web/ui/toast.ts';
import { catalogueLines } from './catalogue-lines.ts';
import { isBlank, type LinesForm, type LinesPath, type LineValues, newLine } from './document-values.ts';
import { flightLines } from './flight-lines.ts';
import { lineGrid, LineRow } from './line-row.tsx';

function Headings({ seesCosts }: { seesCosts: boolean }): ReactNode {
  return (
    <Grid
      aria-hidden
      css={lineGrid(seesCosts)}
      hideBelow="xl"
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
      {seesCosts && <Text>Markup</Text>}
      <Text pe="4.25rem">Amount</Text>
    </Grid>
  );
}

/** The lines of an invoice, or of one option of a quote. It needs a `FormProvider` above it. */
export function LineEditor({ path }: { path: LinesPath }): ReactNode {
  const seesCosts = useCan()('costs:view');
  const { control, setFocus, getValues, setValue } = useFormContext<LinesForm>();
  const { fields, insert, remove, move } = useFieldArray({ control, name: path });
  const isQuote = path !== 'lines';
  const [isPasting, setPasting] = useState(false);

  function addAt(index: number, lines = [newLine()], field = 'description'): void {
    insert(index, lines, { focusName: `${path}.${index}.${field}` });
  }

  function removeAt(index: number): void {
    const line = getValues(`${path}.${index}`);
    setFocus(`${path}.${index === 0 ? 1 : index - 1}.description`);
    remove(index);
    if (isQuote && line && !isBlank(line))
      toast.success('Line removed', { undo: async () => addAt(index, [line]) });
  }

  function pick(index: number, item: CatalogueItem): void {
    const lines = catalogueLines(item, getValues());
    if (lines.some(({ unitPrice }) => unitPrice === null)) {
      const description = `The catalogue has it at ${formatMoney(item.unitPrice, item.currency)}.`;
      toast.success('Enter its price in this currency', { description });
    }
    remove(index);
    addAt(index, lines, 'quantity');
  }

  function addFlights(segments: Segment[]): void {
    const last = getValues(path)?.at(-1);
    const index = last && isBlank(last) ? fields.length - 1 : fields.length;
    if (index < fields.length) remove(index);
    addAt(index, flightLines(segments, getValues()), 'unitPrice');
  }

  function addChildPrice(index: number, line: LineValues): void {
    const { adults, children } = getValues();
    const { key: _key, ...adult } = line;
    setValue(`${path}.${index}.ageGroup`, 'adult');
    // A line that counted everyone now counts the adults.
    if (adults && children && line.quantity === String(adults + children))
      setValue(`${path}.${index}.quantity`, String(adults));
    const child = newLine({ ...adult, ageGroup: 'child', quantity: String(children || 1), unitPrice: null });
    addAt(index + 1, [child], 'unitPrice');
  }

  return (
    <Box borderWidth="1px" borderRadius="l3">
      <Headings seesCosts={seesCosts} />
      {fields.map(({ id }, index) => (
        <LineRow
          key={id}
          at={`${path}.${index}`}
          index={index}
          seesCosts={seesCosts}
          isLast={index === fields.length - 1}
          addBelow={() => addAt(index + 1)}
          goToNext={() => setFocus(`${path}.${index + 1}.description`, { shouldSelect: true })}
          move={(by) => fields[index + by] && move(index, index + by)}
          onPick={(item) => pick(index, item)}
          onAddChildPrice={isQuote ? (line) => addChildPrice(index, line) : undefined}
          onRemove={fields.length > 1 ? () => removeAt(index) : undefined}
        />
      ))}
      <Flex align="center" gap="2" p="2">
        <Button size="sm" variant="ghost" color="brand.fg" onClick={() => addAt(fields.length)}>
          <Plus />
          Add line
        </Button>
        {isQuote && (
          <Button size="sm" variant="ghost" color="brand.fg" onClick={() => setPasting(true)}>
            <Plane />
            Paste flights
          </Button>
        )}
        <Text color="fg.subtle" fontSize="xs" hideBelow="md">
          {isQuote && 'Enter moves on · '}Shift + Enter adds a line · Alt + ↑ ↓ reorders
        </Text>
      </Flex>
      {isPasting && <PasteFlights onAdd={addFlights} onClose={() => setPasting(false)} />}
    </Box>
  );
}
