import { Input, Stack, Text } from '@chakra-ui/react';
import { createRef } from 'react';
import { confirm } from '#web/ui/confirm.tsx';
import { toast } from '#web/ui/toast.ts';
import { copyText } from '../accounts/copy-link.tsx';
import { ReachWarning } from './reach-warning.tsx';

/** Shows a newly made link, to copy into a chat. */
export async function offerClientLink(title: string, advice: string, url: string): Promise<void> {
  const field = createRef<HTMLInputElement>();
  const copied = await confirm({
    title,
    message: (
      <Stack gap="3">
        <Text overflowWrap="anywhere">{advice}</Text>
        <Input
          ref={field}
          readOnly
          aria-label="Link"
          value={url}
          onFocus={(event) => event.target.select()}
        />
        <ReachWarning />
      </Stack>
    ),
    confirmLabel: 'Copy link',
    cancelLabel: 'Close',
    run: async () => {
      field.current?.focus();
      field.current?.select();
      // The only way to the clipboard on plain http.
      if (!document.execCommand('copy')) await copyText(url);
    },
  });
  if (copied) toast.success('Link copied');
}
