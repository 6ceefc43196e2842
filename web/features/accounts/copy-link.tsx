import { Input, Stack, Text } from '@chakra-ui/react';
import { confirm } from '#web/ui/confirm.tsx';
import { toast } from '#web/ui/toast.ts';

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Browsers offer the clipboard only over https and on localhost.
    throw new Error('This browser would not copy it. Select the text and copy it yourself.');
  }
}

/** Shows a link for the one time that it can be seen. */
export async function offerLink(title: string, advice: string, url: string): Promise<void> {
  const copied = await confirm({
    title,
    message: (
      <Stack gap="3">
        <Text overflowWrap="anywhere">{advice}</Text>
        <Input readOnly aria-label="Link" value={url} onFocus={(event) => event.target.select()} />
      </Stack>
    ),
    confirmLabel: 'Copy link',
    cancelLabel: 'Close',
    run: () => copyText(url),
  });
  if (copied) toast.success('Link copied');
}

export async function announceInvitation({
  email,
  url,
}: {
  email: string;
  url: string | null;
}): Promise<void> {
  if (!url) return toast.success('Invitation on its way', { description: email });
  await offerLink(
    'Pass this invitation on',
    `Send it to ${email} and nobody else. It works once, for 7 days, and replaces any earlier link.`,
    url,
  );
}
