import { Box, Flex, IconButton } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Control, useFieldArray, useWatch } from 'react-hook-form';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import type { TravellerValues } from './traveller.ts';

function Entry({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Flex
      role="group"
      aria-label={name}
      gap="1"
      p="3"
      pe="1"
      borderWidth="1px"
      borderRadius="l3"
      bg="bg.subtle"
    >
      <Box flex="1" minW="0">
        <FieldRow>{children}</FieldRow>
      </Box>
      <IconButton aria-label={`Remove ${name}`} variant="ghost" color="fg.muted" mt="6.5" onClick={onRemove}>
        <X />
      </IconButton>
    </Flex>
  );
}

interface Props {
  control: Control<TravellerValues>;
  /** The number on file, masked. */
  maskedPassport?: string | null;
}

export function TravellerFields({ control, maskedPassport }: Props): ReactNode {
  const isLocked = !useCan()('passports:view') && Boolean(maskedPassport);
  const isRemoving = useWatch({ control, name: 'removePassport' });
  const visas = useFieldArray({ control, name: 'visas' });
  const flyers = useFieldArray({ control, name: 'frequentFlyers' });
  const keepHint = isLocked
    ? 'Only someone who may see it can change it.'
    : 'Leave it blank to keep this one.';

  return (
    <>
      <TextField control={control} name="name" label="Name as in the passport" />
      <FieldRow>
        <DayField control={control} name="birthDate" label="Birth date" />
        <TextField control={control} name="nationality" label="Nationality" />
      </FieldRow>
      <FieldRow>
        <TextField
          control={control}
          name="passportNumber"
          label="Passport number"
          placeholder={maskedPassport ?? undefined}
          disabled={isLocked || isRemoving}
          hint={maskedPassport ? keepHint : 'It is stored encrypted.'}
        />
        <DayField control={control} name="passportExpiry" label="Passport expiry" />
      </FieldRow>
      {maskedPassport && !isLocked && (
        <CheckboxField control={control} name="removePassport" label="Remove the number on file" />
      )}
      {visas.fields.map(({ id }, index) => (
        <Entry key={id} name={`visa ${index + 1}`} onRemove={() => visas.remove(index)}>
          <TextField
            control={control}
            name={`visas.${index}.country`}
            label="Visa for"
            placeholder="Country"
          />
          <TextField
            control={control}
            name={`visas.${index}.kind`}
            label="Kind"
            placeholder="Multiple entry"
          />
          <DayField control={control} name={`visas.${index}.expiry`} label="Valid until" />
        </Entry>
      ))}
      {flyers.fields.map(({ id }, index) => (
        <Entry key={id} name={`frequent flyer ${index + 1}`} onRemove={() => flyers.remove(index)}>
          <TextField control={control} name={`frequentFlyers.${index}.airline`} label="Airline" />
          <TextField control={control} name={`frequentFlyers.${index}.number`} label="Member number" />
        </Entry>
      ))}
      <Flex gap="2" wrap="wrap">
        <ActionButton
          size="sm"
          action={{
            label: 'Add a visa',
            icon: Plus,
            run: () => visas.append({ country: '', kind: '', expiry: null }),
          }}
        />
        <ActionButton
          size="sm"
          action={{
            label: 'Add a frequent-flyer number',
            icon: Plus,
            run: () => flyers.append({ airline: '', number: '' }),
          }}
        />
      </Flex>
    </>
  );
}
