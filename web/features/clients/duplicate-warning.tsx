import { Link, Text } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Control, useFormState, useWatch } from 'react-hook-form';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { Notice } from '#web/ui/notice.tsx';
import { useDebounced } from '#web/ui/use-debounced.ts';
import type { ClientValues } from './client-values.ts';

const FIELDS = ['name', 'email', 'phone', 'birthday'] as const;
const LEVELS = { certain: 'Already a client', likely: 'Likely duplicate', possible: 'Possible duplicate' };

const useSettled = (value: unknown): string =>
  useDebounced(typeof value === 'string' ? value.slice(0, 255) : '');

/** Never blocks: families share an email or a phone. Its links open a new tab, so that the typing stays. */
export function DuplicateWarning({
  control,
  exceptId,
}: {
  control: Control<ClientValues>;
  exceptId?: string;
}): ReactNode {
  const values = useWatch({ control, name: FIELDS });
  const { dirtyFields } = useFormState({ control });
  const typed = {
    name: useSettled(values[0]),
    email: useSettled(values[1]),
    phone: useSettled(values[2]),
    birthday: useSettled(values[3]),
  };
  const enabled =
    FIELDS.some((field) => dirtyFields[field]) && Boolean(typed.email || typed.phone || typed.birthday);
  const { data } = trpc.duplicates.lookAlikes.useQuery(
    { ...typed, exceptId },
    { enabled, placeholderData: keepPreviousData, gcTime: 0 },
  );
  if (!enabled || !data?.length) return null;

  return (
    <Notice tone="warning">
      {data.map(({ client, level, same }) => (
        <Text key={client.id}>
          {LEVELS[level]}:{' '}
          <Link
            href={linkTo.client(client.id)}
            target="_blank"
            display="inline"
            color="inherit"
            fontWeight="medium"
            textDecoration="underline"
          >
            {client.name}
          </Link>{' '}
          has the same {same.join(' and ')}.
        </Text>
      ))}
    </Notice>
  );
}
