import { Button, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useViewer } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { copyText } from './copy-link.tsx';

/** The only time that they can be read: the server keeps their hashes alone. */
export function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }): ReactNode {
  const file = [`Lakbay recovery codes for ${useViewer().email}. Each works once.`, '', ...codes, ''].join(
    '\n',
  );
  const copy = (): Promise<void> => copyText(file).then(() => toast.success('Codes copied'));

  return (
    <Stack px="4" py="3" gap="3" ref={reveal} tabIndex={-1} outline="none">
      <Notice tone="warning">
        Save these recovery codes somewhere other than your phone. Each lets you in once without it. They are
        not shown again.
      </Notice>
      <Grid
        as="ul"
        aria-label="Recovery codes"
        gap="1"
        templateColumns={{ sm: '1fr 1fr' }}
        justifyItems="center"
        p="3"
        bg="bg.subtle"
        borderRadius="l2"
        fontFamily="mono"
      >
        {codes.map((code) => (
          <Text as="li" key={code}>
            {code}
          </Text>
        ))}
      </Grid>
      <Flex gap="2" wrap="wrap">
        <ActionButton action={{ label: 'Copy', icon: Copy, run: copy }} />
        <Button asChild variant="outline">
          <a
            download="lakbay-recovery-codes.txt"
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
          >
            <Download />
            Download
          </a>
        </Button>
        <Button ms="auto" onClick={onSaved}>
          I have saved them
        </Button>
      </Flex>
    </Stack>
  );
}

function reveal(panel: HTMLElement | null): void {
  panel?.focus();
}
