import { Field, NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '#shared/currency.ts';
import { optionTitle } from '#shared/features/quotes.ts';
import { type RouterInputs, trpc } from '#web/app/trpc.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { FieldRow, Form, FormFooter } from '#web/ui/form/form.tsx';
import { CountField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import type { ActionForm } from '#web/ui/form/use-action-form.ts';
import { TextEditor } from './text-editor.tsx';

export type ContractValues = RouterInputs['contracts']['create'];
type ContractForm = ActionForm<ContractValues>;

interface ChooserProps {
  label: string;
  placeholder: string;
  choices: string[];
  /** A place in `choices`, or -1. */
  chosen: number;
  onChoose: (index: number) => void;
}

function Chooser({ label, placeholder, choices, chosen, onChoose }: ChooserProps): ReactNode {
  return (
    <Field.Root>
      <Field.Label>{label}</Field.Label>
      <NativeSelect.Root>
        <NativeSelect.Field value={chosen} onChange={(event) => onChoose(Number(event.target.value))}>
          <option value={-1} disabled>
            {placeholder}
          </option>
          {choices.map((choice, index) => (
            <option key={index} value={index}>
              {choice}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </Field.Root>
  );
}

function TemplateChooser({ form }: { form: ContractForm }): ReactNode {
  const templates = trpc.contractTemplates.list.useQuery().data ?? [];
  const body = useWatch({ control: form.control, name: 'body' });
  const chosen = templates.findIndex((template) => template.body === body);

  async function choose(index: number): Promise<void> {
    const question = {
      title: 'Replace the text?',
      message: 'The template takes the place of what is written here.',
      confirmLabel: 'Replace',
    };
    if (chosen < 0 && body && !(await confirm(question))) return;
    form.setValue('body', templates[index]?.body ?? '', { shouldDirty: true });
  }

  return (
    <Chooser
      label="Template"
      placeholder="Own wording"
      choices={templates.map(({ name }) => name)}
      chosen={chosen}
      onChoose={(index) => void choose(index)}
    />
  );
}

function OptionChooser({ form, quoteId }: { form: ContractForm; quoteId: string }): ReactNode {
  const quote = trpc.quotes.get.useQuery({ id: quoteId }).data;
  const chosen = useWatch({ control: form.control, name: 'optionPosition' });
  if (!quote || quote.booking || quote.options.length < 2) return null;
  return (
    <Chooser
      label="Option"
      placeholder="Choose the one they want"
      choices={quote.options.map(
        ({ name, total }, position) =>
          `${optionTitle(name, position)} · ${formatMoney(total, quote.currency)}`,
      )}
      chosen={chosen ?? -1}
      onChoose={(position) => form.setValue('optionPosition', position, { shouldDirty: true })}
    />
  );
}

interface Props {
  form: ContractForm;
  /** Of the draft that is being edited. */
  id?: string;
  cancelTo: string;
}

export function ContractFields({ form, id, cancelTo }: Props): ReactNode {
  const { control } = form;
  const { clientId, quoteId, bookingId, optionPosition, title } = useWatch({ control });
  const source = { id, clientId: clientId ?? undefined, quoteId, bookingId, optionPosition, title };
  const isAlone = !id && !quoteId && !bookingId;
  return (
    <Form form={form}>
      <FieldRow>
        <TextField control={control} name="title" label="Title" />
        {isAlone && <ClientPicker control={control} name="clientId" label="Client" />}
        {quoteId && <OptionChooser form={form} quoteId={quoteId} />}
      </FieldRow>
      <FieldRow>
        <TemplateChooser form={form} />
        <CountField control={control} name="daysToSign" label="Days to sign, once sent" />
      </FieldRow>
      <TextEditor control={control} name="body" label="Text" source={source} />
      <FormFooter form={form} submitLabel="Save draft" cancelTo={cancelTo} />
    </Form>
  );
}
