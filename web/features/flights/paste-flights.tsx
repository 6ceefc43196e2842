import { Box, Button, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import type { Day } from '#shared/days.ts';
import { MAX_SEGMENTS, type Segment } from '#shared/features/flights.ts';
import { plural } from '#shared/text.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextareaField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { readRefusal } from '#web/ui/refusal.ts';
import { useDebounced } from '#web/ui/use-debounced.ts';
import { FlightRow } from './flight-row.tsx';
import { BLANK_FLIGHT, flightValues, pasteForm } from './flight-values.ts';

function UnreadLines({ lines }: { lines: { line: string; reason: string }[] }): ReactNode {
  return (
    <Notice tone="warning">
      <Text fontWeight="medium">
        {plural(lines.length, 'line')} could not be read. Correct the text above, or enter the flight by hand.
      </Text>
      {lines.map(({ line, reason }, index) => (
        <Box key={index} mt="2">
          <Text fontFamily="mono" fontSize="xs" whiteSpace="pre-wrap">
            {line}
          </Text>
          <Text>{reason}.</Text>
        </Box>
      ))}
    </Notice>
  );
}

interface Props {
  /** If it throws, the dialog stays open and shows why. */
  onAdd: (segments: Segment[]) => unknown;
  onClose: () => void;
  /** The day that the next year to come is counted from. */
  today?: Day;
}

/** Reads a display as it is pasted, and lets each flight be corrected or left out before it is added. */
export function PasteFlights({ onAdd, onClose, today }: Props): ReactNode {
  const form = useActionForm({
    schema: pasteForm,
    defaultValues: { text: '', flights: [] },
    submit: async ({ flights }) => onAdd(flights),
    onSaved: onClose,
  });
  const { fields, append, remove, replace } = useFieldArray({ control: form.control, name: 'flights' });
  const typed = useWatch({ control: form.control, name: 'text' }).trim();
  const text = useDebounced(typed);
  const { data, error, isLoading } = useQuery({
    queryKey: ['readFlights', text, today],
    queryFn: () => trpcClient.trips.readFlights.mutate({ text, today }),
    enabled: text !== '',
    gcTime: 0,
  });
  useEffect(() => replace(data?.segments.map(flightValues) ?? []), [data, replace]);

  // Until the text has been read, the flights on screen belong to older text.
  const isReading = typed !== text || isLoading;
  const status = isReading ? { ...form, isSaving: true, save: async (): Promise<void> => {} } : form;

  return (
    <FormDialog
      wide
      form={status}
      title="Paste flights"
      description="From an Amadeus, Sabre, Galileo or Apollo display. Check them before you add them."
      submitLabel={fields.length > 0 ? `Add ${plural(fields.length, 'flight')}` : 'Add flights'}
      onClose={onClose}
    >
      <Box css={{ '& textarea': { fontFamily: 'mono', md: { fontSize: 'xs' } } }}>
        <TextareaField
          control={form.control}
          name="text"
          label="Display"
          rows={5}
          placeholder="1  PR 102 Y 20MAR 6 MNLLAX HK2  2200 2000"
        />
      </Box>
      {error && <Notice tone="danger">{readRefusal(error).fields.text ?? readRefusal(error).message}</Notice>}
      {data && data.unread.length > 0 && <UnreadLines lines={data.unread} />}
      {data && data.unread.length + data.segments.length === 0 && (
        <Notice tone="neutral">No line of this text looks like a flight.</Notice>
      )}
      {fields.length > 0 && (
        <Box as="ul" aria-label="Flights" borderWidth="1px" borderRadius="l3">
          {fields.map(({ id }, index) => (
            <FlightRow key={id} form={form} index={index} onRemove={() => remove(index)} />
          ))}
        </Box>
      )}
      {fields.length < MAX_SEGMENTS && (
        <Button
          alignSelf="start"
          size="sm"
          variant="ghost"
          color="brand.fg"
          onClick={() => append(BLANK_FLIGHT)}
        >
          <Plus />
          Enter a flight by hand
        </Button>
      )}
    </FormDialog>
  );
}
