import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatMoney } from '#shared/currency.ts';
import { CATEGORIES } from '#shared/features/catalogue.ts';
import {
  acceptQuoteInput,
  duplicateQuoteInput,
  optionTitle,
  saveAsPackageInput,
} from '#shared/features/quotes.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import type { Quote } from './quote-labels.ts';

interface Props {
  quote: Quote;
  onClose: () => void;
}

function optionChoices({ options, currency }: Quote): Record<string, string> {
  return Object.fromEntries(
    options.map(({ id, name, total }, position) => [
      id,
      `${optionTitle(name, position)} · ${formatMoney(total, currency)}`,
    ]),
  );
}

const chooseOptionInput = acceptQuoteInput.required({ optionId: true });

function ChooseOptionDialog({ quote, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const accept = trpc.quotes.accept.useMutation();
  const form = useActionForm({
    schema: chooseOptionInput,
    defaultValues: { id: quote.id, revision: quote.revision, optionId: '' },
    submit: (values) => accept.mutateAsync(values),
    onSaved: ({ bookingId }) => navigate(linkTo.booking(bookingId)),
    warnOnLeave: false,
  });
  return (
    <FormDialog
      form={form}
      title={`Which option did ${quote.client.name} choose?`}
      description={`This makes its booking, and ${quote.number} can no longer be changed.`}
      submitLabel="Make the booking"
      onClose={onClose}
    >
      <SelectField control={form.control} name="optionId" label="Option" options={optionChoices(quote)} />
    </FormDialog>
  );
}

const copyInput = duplicateQuoteInput.required();

function DuplicateDialog({ quote, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const duplicate = trpc.quotes.duplicate.useMutation();
  const form = useActionForm({
    schema: copyInput,
    defaultValues: { id: quote.id, clientId: quote.clientId },
    submit: (values) => duplicate.mutateAsync(values),
    onSaved: ({ id }) => navigate(`${linkTo.quote(id)}/edit`),
    warnOnLeave: false,
  });
  return (
    <FormDialog
      form={form}
      title={`Duplicate ${quote.number}`}
      description="The copy is a new draft. Check its dates and rates before you send it."
      submitLabel="Duplicate"
      onClose={onClose}
    >
      <ClientPicker control={form.control} name="clientId" label="For client" />
    </FormDialog>
  );
}

function PackageDialog({ quote, onClose }: Props): ReactNode {
  const { id, title, options } = quote;
  const save = trpc.quotes.saveAsPackage.useMutation();
  const form = useActionForm({
    schema: saveAsPackageInput,
    defaultValues: {
      id,
      optionId: (options.find(({ chosen }) => chosen) ?? options[0])?.id,
      name: title,
      category: null,
    },
    submit: (values) => save.mutateAsync(values),
    onSaved: ({ name }) => {
      toast.success(`${name} is in the catalogue`, {
        description: 'Type its name in a line to add it to a quote.',
      });
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title="Save as a package"
      description="Its lines are kept per person, without their discounts. Those paid direct are left out."
      submitLabel="Save package"
      onClose={onClose}
    >
      {options.length > 1 && (
        <SelectField control={form.control} name="optionId" label="Option" options={optionChoices(quote)} />
      )}
      <TextField control={form.control} name="name" label="Name" />
      <SelectField
        control={form.control}
        name="category"
        label="Category"
        placeholder="None"
        options={CATEGORIES}
      />
    </FormDialog>
  );
}

export const QUOTE_DIALOGS = {
  choose: ChooseOptionDialog,
  duplicate: DuplicateDialog,
  package: PackageDialog,
};
