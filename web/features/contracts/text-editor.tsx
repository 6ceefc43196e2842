import { Box, Flex, Grid, Stack, Text, Textarea } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import { MERGE_FIELDS } from '#shared/features/contracts.ts';
import { type RouterInputs, trpcClient } from '#web/app/trpc.ts';
import { FieldFrame, type FieldProps, useField } from '#web/ui/form/field.tsx';
import { InsertField } from '#web/ui/form/insert-field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useDebounced } from '#web/ui/use-debounced.ts';
import { ContractText } from './contract-text.tsx';

type Source = Omit<RouterInputs['contracts']['preview'], 'body'>;

const HEIGHT = { base: '24rem', lg: 'max(22rem, 100dvh - 31rem)' };

function Preview({ source, body }: { source: Source; body: string }): ReactNode {
  const input = { ...source, title: useDebounced(source.title ?? ''), body: useDebounced(body) };
  const query = useQuery({
    queryKey: ['contract preview', input],
    queryFn: () => trpcClient.contracts.preview.mutate(input),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Stack gap="2" minW="0">
      <Flex h="8" align="center" fontWeight="medium">
        {source.clientId ? 'As the client will read it' : 'Preview, with a sample client and trip'}
      </Flex>
      <Stack
        role="region"
        aria-label="Preview"
        tabIndex={0}
        gap="2"
        h={{ lg: HEIGHT.lg }}
        maxH={{ base: '32rem', lg: 'none' }}
        overflowY="auto"
      >
        <Loaded query={query}>
          {(text) => (
            <>
              {text.gaps && <Notice tone="warning">{text.gaps}</Notice>}
              {text.body ? (
                <ContractText body={text.body} />
              ) : (
                <Text color="fg.muted">The text shows here as you write it.</Text>
              )}
            </>
          )}
        </Loaded>
      </Stack>
    </Stack>
  );
}

/** A text with merge fields, beside what it becomes. */
export function TextEditor<Values extends FieldValues>(
  props: FieldProps<Values, string> & { source: Source },
): ReactNode {
  const { value, onChange, input, frame } = useField<Values, string>(props);
  const box = useRef<HTMLDivElement>(null);

  return (
    <Grid gap="6" templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}>
      <Stack gap="2">
        <Flex minH="8" align="center" justify="space-between" gap="3">
          <Text fontWeight="medium" aria-hidden>
            {props.label}
          </Text>
          <InsertField
            fields={Object.entries(MERGE_FIELDS)}
            target={() => box.current?.querySelector('textarea')}
            onInsert={onChange}
          />
        </Flex>
        <Box ref={box}>
          <FieldFrame
            {...frame}
            hideLabel
            hint="Start a line with # and a space for a heading. A blank line ends a paragraph."
          >
            <Textarea
              {...input}
              h={HEIGHT}
              lineHeight="tall"
              value={value ?? ''}
              onChange={(event) => onChange(event.target.value)}
            />
          </FieldFrame>
        </Box>
      </Stack>
      <Preview source={props.source} body={value ?? ''} />
    </Grid>
  );
}
