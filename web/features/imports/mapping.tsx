import { Box, Field, Flex, NativeSelect, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { IMPORT_KINDS, type ImportChoices, importField } from '#shared/features/imports.ts';
import { plural } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { Section } from '#web/ui/page.tsx';

export interface ChoiceProps {
  preview: RouterOutputs['imports']['preview'];
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

interface SelectProps {
  /** For one that has no visible label. */
  name?: string;
  value: string | number;
  options: (readonly [value: string | number, label: string])[];
  onChange: (value: string) => void;
}

function Select({ name, value, options, onChange }: SelectProps): ReactNode {
  return (
    <NativeSelect.Root size="sm">
      <NativeSelect.Field
        aria-label={name}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        truncate
      >
        {options.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}

// Another sheet or another row of headings has other columns, so the corrections start afresh.
function Layout({ preview, choices, onChange }: ChoiceProps): ReactNode {
  return (
    <Flex gap="3" mb="1">
      {preview.sheets.length > 1 && (
        <Field.Root minW="0">
          <Field.Label>Sheet</Field.Label>
          <Select
            value={choices.sheet ?? preview.sheet}
            options={preview.sheets.map(({ name, rows }) => [name, `${name} (${plural(rows, 'row')})`])}
            onChange={(sheet) => onChange({ sheet })}
          />
        </Field.Root>
      )}
      <Field.Root minW="0">
        <Field.Label>Headings</Field.Label>
        <Select
          value={choices.headerRow ?? preview.headerRow}
          options={[
            [0, 'The file has none'],
            ...preview.topRows.map(({ row, text }) => [row, `Row ${row}: ${text}`] as const),
          ]}
          onChange={(row) => onChange({ sheet: choices.sheet, headerRow: Number(row) })}
        />
      </Field.Root>
    </Flex>
  );
}

export function Mapping(props: ChoiceProps): ReactNode {
  const { preview, choices, onChange } = props;
  return (
    <Section title="How the columns are read">
      {preview.format !== 'vcard' && <Layout {...props} />}
      <Stack as="ul" gap="0" borderWidth="1px" borderRadius="l3" divideY="1px" divideColor="border.muted">
        {preview.columns.map(({ index, heading, field, samples }) => (
          <Flex as="li" key={index} align="center" gap="3" px="3" py="2">
            <Box flex="1" minW="0">
              <Text
                fontWeight="medium"
                color={field === 'skip' ? 'fg.muted' : undefined}
                truncate
                title={heading}
              >
                {heading}
              </Text>
              <Text color="fg.muted" fontSize="xs" truncate title={samples.join('\n')}>
                {samples.join(' · ')}
              </Text>
            </Box>
            <Box w="40" flexShrink="0">
              <Select
                name={`Read ${heading} as`}
                value={choices.fields?.[index] ?? field}
                options={Object.entries(IMPORT_KINDS[preview.kind].fields)}
                onChange={(next) =>
                  onChange({ ...choices, fields: { ...choices.fields, [index]: importField.parse(next) } })
                }
              />
            </Box>
          </Flex>
        ))}
      </Stack>
    </Section>
  );
}
