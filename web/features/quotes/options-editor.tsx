import { Box, Button, Flex, IconButton, Stack } from '@chakra-ui/react';
import { Copy, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { MAX_OPTIONS, optionTitle } from '#shared/features/quotes.ts';
import { TextField } from '#web/ui/form/text-field.tsx';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toast.ts';
import { LiveTotals } from './document-fields.tsx';
import { type LineValues, newLine } from './document-values.ts';
import { LineEditor } from './line-editor.tsx';
import type { QuoteValues } from './quote-values.ts';

export function OptionsEditor(): ReactNode {
  const { control, getValues } = useFormContext<QuoteValues>();
  const { fields, append, insert, remove } = useFieldArray({ control, name: 'options' });
  const hasSeveral = fields.length > 1;

  function add(lines: LineValues[]): void {
    append({ name: '', lines }, { focusName: `options.${fields.length}.name` });
  }

  function copyLast(): void {
    add(getValues(`options.${fields.length - 1}.lines`).map(({ key: _key, ...line }) => newLine(line)));
  }

  function removeAt(index: number): void {
    const option = getValues(`options.${index}`);
    remove(index);
    toast.success(`${optionTitle(option.name, index)} removed`, {
      undo: async () => getValues('options').length < MAX_OPTIONS && insert(index, option),
    });
  }

  return (
    <Section title={hasSeveral ? 'Options' : 'Lines'}>
      <Stack gap="6">
        {fields.map(({ id }, index) => (
          <Stack key={id} role="group" aria-label={`Option ${index + 1}`} gap="2">
            {hasSeveral && (
              <Flex align="end" columnGap="6" rowGap="2" wrap="wrap" justify="space-between">
                <Flex align="end" gap="1" flex="1 1 16rem" maxW="md">
                  <Box flex="1">
                    <TextField
                      control={control}
                      name={`options.${index}.name`}
                      label={`Name of option ${index + 1}`}
                      placeholder="Such as Beachfront villa"
                    />
                  </Box>
                  <IconButton
                    aria-label="Remove this option"
                    variant="ghost"
                    color="fg.muted"
                    onClick={() => removeAt(index)}
                  >
                    <Trash2 />
                  </IconButton>
                </Flex>
                <LiveTotals path={`options.${index}.lines`} />
              </Flex>
            )}
            <LineEditor path={`options.${index}.lines`} />
          </Stack>
        ))}
      </Stack>
      {fields.length < MAX_OPTIONS && (
        <Flex gap="2" wrap="wrap">
          <Button size="sm" variant="outline" onClick={() => add([newLine()])}>
            <Plus />
            Add an option
          </Button>
          <Button size="sm" variant="outline" onClick={copyLast}>
            <Copy />
            Copy as another option
          </Button>
        </Flex>
      )}
    </Section>
  );
}
