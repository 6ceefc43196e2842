import { Button, Span, Stack } from '@chakra-ui/react';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { type Control, useFormState, useWatch } from 'react-hook-form';
import { UserPicker } from '#web/features/users/user-picker.tsx';
import { SegmentedField } from '#web/ui/form/choice-fields.tsx';
import { BirthdayField } from '#web/ui/form/day-fields.tsx';
import { FieldRow, FormContext } from '#web/ui/form/form.tsx';
import { DecimalField } from '#web/ui/form/number-fields.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { CONSENT_LABELS, HOTNESS_LABELS, KIND_LABELS, STATUS_LABELS } from './client-labels.tsx';
import type { ClientValues } from './client-values.ts';
import { DuplicateWarning } from './duplicate-warning.tsx';
import { TagsField } from './tags-field.tsx';

interface Props {
  control: Control<ClientValues>;
}

interface FoldProps extends Props {
  title: string;
  summary: string;
  /** The fields inside. An error or a contested value in one of them opens it. */
  names: (keyof ClientValues)[];
  startsOpen?: boolean;
  children: ReactNode;
}

function Fold({ control, title, summary, names, startsOpen = false, children }: FoldProps): ReactNode {
  const { errors } = useFormState({ control });
  const theirs = use(FormContext)?.theirs ?? {};
  const [isOpen, setOpen] = useState(startsOpen);
  if (!isOpen && names.some((name) => name in errors || name in theirs)) setOpen(true);

  return (
    <Stack gap="3" pt="2" borderTopWidth="1px" mb={isOpen ? '0' : '-2'}>
      <Button
        variant="ghost"
        color="fg"
        justifyContent="start"
        mx="-2"
        px="2"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? <ChevronDown /> : <ChevronRight />}
        {title}
        {!isOpen && (
          <Span color="fg.muted" fontWeight="normal" truncate>
            {summary}
          </Span>
        )}
      </Button>
      {isOpen && <Stack gap="4">{children}</Stack>}
    </Stack>
  );
}

export function ClientFields({ control, editing }: Props & { editing?: { id: string } }): ReactNode {
  const [kind, company, birthday] = useWatch({ control, name: ['kind', 'company', 'birthday'] });
  const { dirtyFields } = useFormState({ control });
  // A company has neither, but a value that is there stays in sight.
  const isPersonal = kind === 'person' || company || birthday || dirtyFields.company || dirtyFields.birthday;

  return (
    <>
      <FieldRow>
        <TextField control={control} name="name" label="Name" />
        <SegmentedField control={control} name="kind" label="Type" options={KIND_LABELS} />
      </FieldRow>
      <FieldRow>
        <TextField control={control} name="email" label="Email" type="email" />
        <TextField control={control} name="phone" label="Phone" type="tel" />
      </FieldRow>
      {isPersonal && (
        <FieldRow>
          <TextField control={control} name="company" label="Company" />
          <BirthdayField control={control} name="birthday" label="Birthday" />
        </FieldRow>
      )}
      <DuplicateWarning control={control} exceptId={editing?.id} />
      <Fold
        control={control}
        title="More details"
        summary="Status, owner, tags, address, consent"
        names={[
          'status',
          'hotness',
          'ownerId',
          'source',
          'tags',
          'address',
          'preferences',
          'marketingConsent',
        ]}
        startsOpen={Boolean(editing)}
      >
        <FieldRow>
          <SegmentedField control={control} name="status" label="Status" options={STATUS_LABELS} />
          <SegmentedField control={control} name="hotness" label="Hotness" options={HOTNESS_LABELS} />
        </FieldRow>
        <FieldRow>
          <UserPicker control={control} name="ownerId" label="Owner" needs={['crm:edit']} />
          <TextField
            control={control}
            name="source"
            label="Source"
            placeholder="Referral, Facebook, walk-in"
          />
        </FieldRow>
        <TagsField control={control} name="tags" label="Tags" />
        <TextareaField control={control} name="address" label="Address" rows={2} />
        <TextareaField
          control={control}
          name="preferences"
          label="Preferences"
          rows={2}
          placeholder="Seats, meals, airlines, hotels"
        />
        <SegmentedField
          control={control}
          name="marketingConsent"
          label="Marketing"
          options={CONSENT_LABELS}
        />
      </Fold>
      <Fold
        control={control}
        title="Billing"
        summary="Who invoices go to, TIN, terms"
        names={['billingName', 'billingEmail', 'billingAddress', 'tin', 'paymentTermsDays']}
      >
        <FieldRow>
          <TextField control={control} name="billingName" label="Billing name" placeholder="Same as above" />
          <TextField control={control} name="billingEmail" label="Billing email" type="email" />
        </FieldRow>
        <TextareaField
          control={control}
          name="billingAddress"
          label="Billing address"
          rows={2}
          placeholder="Same as the address"
        />
        <FieldRow>
          <TextField control={control} name="tin" label="TIN" placeholder="000-000-000-00000" />
          <DecimalField control={control} name="paymentTermsDays" label="Payment terms" suffix="days" />
        </FieldRow>
      </Fold>
    </>
  );
}
